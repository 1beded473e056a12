import type { DeliveryReport } from "../../../messaging/index.js";
import type { Customer, Tx } from "../../../store/types.js";
import { INBOX_TOPIC } from "../../log/log.js";
import type { Parts } from "../../parts.js";
import { closeWindow } from "../addresses.js";
import { keyOf } from "../keys.js";
import { type OutboxRow, type PieceRow, PROGRESS } from "../tables.js";
import { isInDoubt } from "./next-step.js";
import { finish, raiseProgress } from "./records.js";

/** Reports repeat and come in any order, so a piece only ever moves forward. */
export async function applyReport(
  parts: Parts,
  channel: string,
  report: DeliveryReport,
): Promise<void> {
  const { store, customers, outbox } = parts;
  const serviceKey = keyOf(customers, channel, "sent", report.id ?? "");
  const pieces = store.db
    .selectFrom("outbox_pieces")
    .selectAll()
    .where((eb) => eb("key", "=", report.key ?? "").or("service_key", "=", serviceKey));
  const owner = (await pieces.executeTakeFirst())?.customer_id;
  const customer = owner && (await customers.byId(owner));
  if (!customer) return;
  await store.write(async (tx) => {
    const [piece] = (await tx.executeQuery(pieces)).rows;
    const rows = tx.selectFrom("outbox").selectAll();
    const row = piece && (await rows.where("id", "=", piece.outbox_id).executeTakeFirst());
    if (!piece || !row) return;
    if (report.state === "failed" || report.state === "window_closed") {
      await refused(tx, parts, customer, { row, piece }, report);
    } else {
      await raiseProgress(tx, piece.key, PROGRESS.indexOf(report.state));
      if (isInDoubt(row)) await outbox.change(tx, row, { due_at: 0 });
    }
    if (row.state !== "sent" || report.state === "window_closed")
      await outbox.wake(tx, row.address_key);
    await store.signal(tx, INBOX_TOPIC);
  });
}

async function refused(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  { row, piece }: { row: OutboxRow; piece: PieceRow },
  { state, cause = "The service gave no reason." }: DeliveryReport,
): Promise<void> {
  if (piece.progress >= PROGRESS.indexOf("delivered")) return;
  // With these gone, a repeat of the report finds nothing, and cannot fail the next attempt.
  await tx
    .deleteFrom("outbox_pieces")
    .where("outbox_id", "=", row.id)
    .where("number", ">=", piece.number)
    .execute();
  const again = { next_piece: piece.number, round: row.round + 1, attempts: 0, due_at: 0 };
  if (state === "failed") {
    await finish(tx, parts, customer, row, { ...again, state, cause: customer.sealJson(cause) });
  } else {
    await closeWindow(tx, row.address_key, piece.tried_at);
    await parts.outbox.change(tx, row, { ...again, state: "waiting" });
  }
}
