import { prepared } from "../../store/index.js";
import type { Customer, Db, Tx } from "../../store/types.js";
import type { CrisisHold } from "../types.js";

const selectHold = prepared((db, { id }: { id: string }) =>
  db.selectFrom("crisis_holds").selectAll().where("customer_id", "=", id),
);

export async function readHold(db: Db, { id }: Customer): Promise<CrisisHold | null> {
  const [row] = await selectHold(db, { id });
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
