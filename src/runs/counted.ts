import type { Db } from "../store/index.js";
import { type CallBody, openBody } from "./records.js";
import type { CountedCalls } from "./types.js";

/** For a forgotten call, only its amounts are left. */
export async function countedCalls(db: Db, which: CountedCalls): Promise<unknown[]> {
  const { customer, action, since, except } = which;
  const theirs = { customer_id: customer.id, action };
  const made = await db
    .selectFrom("effects")
    .selectAll()
    .where((eb) => eb.and(theirs))
    .where("created_at", ">=", since)
    .where("status", "in", ["running", "done", "unknown"])
    .execute();
  const waiting = await db
    .selectFrom("approvals")
    .selectAll()
    .where((eb) => eb.and(theirs))
    .where("created_at", ">=", since)
    .where("status", "in", ["pending", "approved"])
    .execute();
  return [...made, ...waiting]
    .filter(({ run, name }) => run !== except?.run || name !== except.name)
    .map((row) => openBody<CallBody>(customer, row))
    .map(({ args, amounts }) => args ?? amounts);
}
