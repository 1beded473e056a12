import type { Customer, CustomerHooks, Tx } from "../store/index.js";
import type { Context } from "./context.js";
import { historyOf, withPredecessors } from "./facts/history.js";
import { type Entry, inOrder, type Stored } from "./storage/entries.js";
import { advance, blankMessages, insert, readAll, remove, rowsOf, unseal } from "./storage/rows.js";

async function forget(tx: Tx, customer: Customer, ids: string[]): Promise<void> {
  const gone = new Set(ids);
  const statements = (await readAll(tx, customer, "fact")).map(({ entry }) => entry);
  const derived = statements.filter(({ id, messageId }) => gone.has(messageId ?? id));
  const facts = withPredecessors(
    derived.map(({ id }) => id),
    historyOf(statements),
  );
  const summaries = (await readAll(tx, customer, "summary"))
    .map(({ entry }) => entry)
    .filter(({ messageIds, through }) => [through, ...messageIds].some((id) => gone.has(id)));
  await remove(tx, customer, "fact", facts);
  await remove(
    tx,
    customer,
    "summary",
    summaries.map(({ id }) => id),
  );
  await blankMessages(tx, customer, ids);
}

/** Ids are unique within a customer only, so a message whose id is taken gets another. */
async function merge(tx: Tx, from: Customer, into: Customer): Promise<void> {
  const rows = await rowsOf(tx, from).selectAll().execute();
  const existing = await rowsOf(tx, into).select("id").where("kind", "=", "message").execute();
  const taken = new Set(existing.map(({ id }) => id));
  const rename = (id: string) => (taken.has(id) ? `${id}@${from.id}` : id);
  const renamed = ({ order, ...entry }: Entry): Entry => {
    if (entry.kind === "message") return { ...entry, id: rename(entry.id) };
    if (entry.kind === "fact")
      return { ...entry, messageId: entry.messageId && rename(entry.messageId) };
    return { ...entry, through: rename(entry.through), messageIds: entry.messageIds.map(rename) };
  };
  const moved = rows
    .flatMap((row): Stored | [] => unseal(from, row) ?? [])
    .sort((a, b) => inOrder(a.entry, b.entry))
    .map(({ entry, vector }) => ({ entry: renamed(entry), vector }));

  await tx.deleteFrom("memories").where("customer_id", "=", from.id).execute();
  const { tokens } = await advance(tx, from, {});
  await tx.deleteFrom("memory_heads").where("customer_id", "=", from.id).execute();
  await insert(tx, into, moved, tokens);
  const blanked = rows.filter(({ sealed, id }) => !sealed && !taken.has(id));
  await blankMessages(
    tx,
    into,
    blanked.map(({ id }) => id),
  );
}

export function memoryHooks({ cache, store }: Context): CustomerHooks {
  return {
    name: "memory",
    async export(customer) {
      const { history, messages, summaries } = (await cache.open(customer)).recollection;
      const plain = ({ kind, order, ...entry }: Entry) => entry;
      return {
        facts: history.facts,
        messages: messages.all().sort(inOrder).map(plain),
        summaries: summaries.all().map(plain),
      };
    },
    async messages(customer) {
      const stored = await readAll(store.db, customer, "message");
      return stored.map(({ entry: { id, at } }) => ({ id, at }));
    },
    async erase(_tx, customer) {
      cache.drop(customer);
    },
    async forget(tx, customer, ids) {
      await forget(tx, customer, ids);
      cache.drop(customer);
    },
    async merge(tx, from, into) {
      await merge(tx, from, into);
      cache.drop(from);
    },
  };
}
