import type { Customer, Db, Tx } from "../../store/types.js";
import type { CrisisHold } from "../types.js";

export async function readHold(db: Db, customer: Customer): Promise<CrisisHold | null> {
  const row = await db
    .selectFrom("crisis_holds")
    .selectAll()
    .where("customer_id", "=", customer.id)
    .executeTakeFirst();
  return row ? { classifierOnly: row.classifier_only === 1, replies: row.replies } : null;
}

export async function writeHold(
  tx: Tx,
  customer: Customer,
  hold: CrisisHold | null,
): Promise<void> {
  await tx.deleteFrom("crisis_holds").where("customer_id", "=", customer.id).execute();
  if (!hold) return;
  await tx
    .insertInto("crisis_holds")
    .values({
      customer_id: customer.id,
      classifier_only: Number(hold.classifierOnly),
      replies: hold.replies,
    })
    .execute();
}
