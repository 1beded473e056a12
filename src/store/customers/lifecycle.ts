import { existsSync } from "node:fs";
import { sql } from "kysely";
import { batchesOf } from "../../batches.js";
import { messageOf } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import { customerTables } from "../catalog.js";
import { sqlitePath } from "../connect.js";
import type { Customer, CustomerHooks, Customers, Store, Tx } from "../types.js";
import { type Directory, summarise } from "./directory.js";
import { type Erasure, logErasures } from "./erasure-log.js";
import { CONTACT_FIELDS, profileFieldId } from "./profile-fields.js";
import { CUSTOMERS_TOPIC } from "./topics.js";
import { destroyKeys, type Vault } from "./vault.js";

const KEYS_CHANGED = "customer-keys";

const REMAINS = {
  backups:
    "Backups made before now still hold this customer until they are deleted. `rapport restore` erases them again.",
  copies:
    "Exports, and whatever was sent to model providers, tools, webhooks or by email, are beyond Rapport's reach.",
  work: "Tasks and pinned answers belong to no customer. Any that quote this one are yours to delete.",
  moved:
    "The SQLite file that this workspace was moved from, .rapport/rapport.db, still holds its customers. Delete it.",
  record: "The date of this erasure is kept under an internal id, which names nobody.",
  postgres:
    "PostgreSQL's write-ahead log, replicas and open snapshots can hold the wrapped key until they are recycled. Rotating the workspace key and destroying the old one makes it useless.",
  busy: "A long read kept the database's old pages from being cleared. The next erasure clears them.",
  unlogged:
    "The erasure is recorded in the database only: if that is lost, erase this customer again after a restore.",
};

interface LifecycleDeps {
  store: Store;
  runtime: Runtime;
  /** Where the erasure log is. A database in memory has none. */
  dataDir?: string;
  vault: Vault;
  directory: Directory;
}

type Lifecycle = Pick<
  Customers,
  "register" | "export" | "messages" | "forget" | "forgetWithin" | "erase" | "merge"
>;

/** What happens to all of a customer's data at once, whichever features hold it. */
export function createLifecycle(deps: LifecycleDeps): Lifecycle {
  const { store, runtime, dataDir, directory } = deps;
  const features = new Map<string, CustomerHooks>();
  store.listen(KEYS_CHANGED, () => reconcileKeyrings(deps));

  async function record(tx: Tx, id: string, messageIds?: string[]): Promise<Erasure[]> {
    // A backup may still know the customer by the ids that were merged into them.
    const merged = tx.selectFrom("merged_customers").select("id").where("customer_id", "=", id);
    const erasures = [{ id }, ...(await merged.execute())].map((subject) => ({
      id: runtime.id("erasure"),
      subject: subject.id,
      message_ids: messageIds ? JSON.stringify(messageIds) : null,
      erased_at: runtime.now(),
    }));
    await tx.insertInto("erasures").values(erasures).execute();
    await store.signal(tx, CUSTOMERS_TOPIC);
    return erasures;
  }

  function log(erasures: Erasure[]): boolean {
    try {
      if (dataDir) logErasures(dataDir, erasures);
      return true;
    } catch (error) {
      runtime.log.warn({ error: messageOf(error) }, "erasure not written to the data folder");
      return false;
    }
  }

  async function claim(tx: Tx, customer: Customer): Promise<void> {
    for (const hooks of features.values()) await hooks.claim?.(tx, customer);
  }

  async function forgetProfile(tx: Tx, id: string, forgotten: string[]): Promise<void> {
    const fields = CONTACT_FIELDS.filter((field) => forgotten.includes(profileFieldId(field)));
    if (fields.length === 0) return;
    const { customer, profile } = await directory.entry(tx, id);
    await claim(tx, customer);
    for (const field of fields) delete profile[field];
    await directory.saveProfile(tx, customer, profile);
  }

  async function forgetWithin(tx: Tx, { id }: Customer, messageIds: string[]) {
    if (messageIds.length === 0) return async () => {};
    const { customer } = await directory.entry(tx, id);
    for (const hooks of features.values()) await hooks.forget?.(tx, customer, messageIds);
    await forgetProfile(tx, id, messageIds);
    const erasures = await record(tx, id, messageIds);
    return async () => {
      log(erasures);
      if (store.dialect === "sqlite") await store.scrub();
    };
  }

  return {
    register: (hooks) => void features.set(hooks.name, hooks),

    async export({ id }) {
      const entry = await directory.entry(store.db, id);
      await store.write((tx) => claim(tx, entry.customer));
      const parts: Record<string, unknown> = { customer: summarise(entry) };
      for (const [name, hooks] of features) parts[name] = await hooks.export(entry.customer);
      return parts;
    },

    async messages(customer) {
      const held = [...features.values()].map((hooks) => hooks.messages?.(customer) ?? []);
      return (await Promise.all(held)).flat();
    },

    forgetWithin,

    async forget(customer, messageIds) {
      if (messageIds.length === 0) return;
      const finish = await store.write((tx) => forgetWithin(tx, customer, messageIds));
      await finish();
    },

    async erase({ id }) {
      const { erasures, traces, ...counts } = await store.write(async (tx) => {
        const { customer } = await directory.entry(tx, id);
        await claim(tx, customer);
        const traces: string[] = [];
        for (const hooks of features.values())
          traces.push(...((await hooks.leaveTrace?.(tx, customer)) ?? []));
        const removed = await countRows(tx, store, id);
        for (const hooks of features.values()) await hooks.erase?.(tx, customer);
        const erasures = await record(tx, id);
        const keysDestroyed = await destroyKeys(tx, id);
        await tx.deleteFrom("customers").where("id", "=", id).execute();
        await store.signal(tx, KEYS_CHANGED);
        return { erasures, traces, removed, keysDestroyed };
      });
      const remains = [...traces, REMAINS.backups, REMAINS.copies, REMAINS.work, REMAINS.record];
      if (!log(erasures)) remains.push(REMAINS.unlogged);
      await reconcileKeyrings(deps);
      if (!(await store.scrub())) remains.push(REMAINS.busy);
      if (store.dialect === "postgres") remains.push(REMAINS.postgres);
      if (store.dialect === "postgres" && dataDir && existsSync(sqlitePath(dataDir)))
        remains.push(REMAINS.moved);
      return { customerId: id, erasedAt: runtime.now(), ...counts, remains };
    },

    async merge(from, into) {
      if (from.id === into.id) return into;
      await store.write(async (tx) => {
        const source = await directory.entry(tx, from.id);
        const target = await directory.entry(tx, into.id);
        await claim(tx, source.customer);
        for (const hooks of features.values()) {
          await hooks.merge?.(tx, source.customer, target.customer);
        }
        await moveRows(tx, store, from.id, into.id);
        // A role was verified for one identity, and does not pass to another.
        const { role: _, ...contact } = source.profile;
        await directory.saveProfile(tx, target.customer, { ...contact, ...target.profile });
        await tx.deleteFrom("customers").where("id", "=", from.id).execute();
        const merged = { id: from.id, customer_id: into.id };
        await tx.insertInto("merged_customers").values(merged).execute();
        await store.signal(tx, CUSTOMERS_TOPIC);
        await store.signal(tx, KEYS_CHANGED);
      });
      return directory.require(into.id);
    },
  };
}

/** Brings the keys that running work holds in line with erasures and merges by any process. */
async function reconcileKeyrings({ store, vault, directory }: LifecycleDeps): Promise<void> {
  const keyrings = vault.inUse();
  for (const batch of batchesOf(keyrings, 500)) {
    const ids = batch.map(({ customerId }) => customerId);
    const erased = await store.db
      .selectFrom("erasures")
      .select("subject")
      .where("subject", "in", ids)
      .where("message_ids", "is", null)
      .execute();
    for (const { subject } of erased) batch[ids.indexOf(subject)]?.destroy();
    const merges = store.db.selectFrom("merged_customers").select("customer_id").distinct();
    const grown = await merges.where("customer_id", "in", ids).execute();
    for (const { customer_id } of grown) await directory.byId(customer_id);
  }
}

async function countRows(tx: Tx, store: Store, id: string): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of await customerTables(tx, store.dialect)) {
    const { rows } = await sql<{ count: number }>`
      select count(*) as count from ${sql.table(table)} where customer_id = ${id}`.execute(tx);
    if (rows[0]?.count && table !== "key_owners") counts[table] = rows[0].count;
  }
  return { customers: 1, ...counts };
}

async function moveRows(tx: Tx, store: Store, from: string, into: string): Promise<void> {
  for (const table of await customerTables(tx, store.dialect)) {
    await sql`
      update ${sql.table(table)} set customer_id = ${into} where customer_id = ${from}`.execute(tx);
  }
}
