import type { Customer, CustomerHooks, Db, Tx } from "../store/index.js";
import { keepAmounts } from "./counted.js";
import {
  type CallBody,
  DECISIONS_TOPIC,
  describeCall,
  openBody,
  type RunsDeps,
  sealBody,
} from "./records.js";
import type { RecordRow } from "./schema.js";

export function runsHooks(deps: RunsDeps): CustomerHooks {
  const { store } = deps;
  return {
    name: "runs",
    async export(customer) {
      const { steps, approvals, effects } = await recordsOf(store.db, customer);
      return {
        steps: steps.map((row) => ({
          run: row.run,
          name: row.name,
          ...openBody<object>(customer, row),
        })),
        approvals: approvals.map((row) => describeCall(customer, row)),
        effects: effects.map((row) => describeCall(customer, row)),
      };
    },
    forget,
    async leaveTrace(tx, customer) {
      // First, while the unsettled calls are still theirs.
      const amounts = await keepAmounts(deps, tx, customer);
      return [...(await keepUnsettledCalls(deps, tx, customer)), ...amounts];
    },
  };
}

const OF_ERASED =
  "Its customer has been erased. Look for it in the service by its time, or by this id, which was its idempotency key.";

/** A payment that may have been made must still be checked, so it stays, with no name or arguments. */
async function keepUnsettledCalls(deps: RunsDeps, tx: Tx, customer: Customer): Promise<string[]> {
  const { effects } = await recordsOf(tx, customer);
  const unsettled = effects.filter(({ status }) => status === "unknown" || status === "running");
  for (const row of unsettled) {
    const { amounts } = openBody<CallBody>(customer, row);
    const summary = [OF_ERASED, JSON.stringify(amounts)]
      .filter((part) => part !== "{}")
      .join(" ")
      .trim();
    const body = sealBody(undefined, { args: null, amounts, summary });
    const nameless = { customer_id: null, message_ids: null, resume: null, digest: "", body };
    await tx.updateTable("effects").set(nameless).where("id", "=", row.id).execute();
  }
  await deps.store.signal(tx, DECISIONS_TOPIC);
  return unsettled.map(
    ({ id, action }) =>
      `The outcome of a call of ${action} is not known. It stays in the ledger as ${id}, with its time and amount and no name, for staff to settle.`,
  );
}

async function recordsOf(db: Db, { id }: Customer) {
  return {
    steps: await db
      .selectFrom("run_steps")
      .selectAll()
      .where("customer_id", "=", id)
      .orderBy("id")
      .execute(),
    approvals: await db
      .selectFrom("approvals")
      .selectAll()
      .where("customer_id", "=", id)
      .orderBy("id")
      .execute(),
    effects: await db
      .selectFrom("effects")
      .selectAll()
      .where("customer_id", "=", id)
      .orderBy("id")
      .execute(),
  };
}

/** Calls are blanked rather than deleted: without its record, a replay would make one again. */
async function forget(tx: Tx, customer: Customer, messageIds: string[]): Promise<void> {
  const derived = (row: RecordRow): boolean =>
    JSON.parse(row.message_ids ?? "[]").some((id: string) => messageIds.includes(id));
  const { steps, approvals, effects } = await recordsOf(tx, customer);
  const blanked = (row: RecordRow): Uint8Array =>
    sealBody(customer, { args: null, amounts: openBody<CallBody>(customer, row).amounts });
  for (const { id } of steps.filter(derived)) {
    await tx.deleteFrom("run_steps").where("id", "=", id).execute();
  }
  for (const row of approvals.filter(derived)) {
    // Nobody can approve arguments that they can no longer see, and no call can be made without them.
    const status = row.status === "pending" || row.status === "approved" ? "withdrawn" : row.status;
    const change = { body: blanked(row), status };
    await tx.updateTable("approvals").set(change).where("id", "=", row.id).execute();
  }
  for (const row of effects.filter(derived)) {
    await tx
      .updateTable("effects")
      .set({ body: blanked(row) })
      .where("id", "=", row.id)
      .execute();
  }
}
