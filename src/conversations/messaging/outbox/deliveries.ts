import { ConflictError } from "../../../errors.js";
import type { Customer, Tx } from "../../../store/types.js";
import { openHandoffOf } from "../../desk/handoffs.js";
import { leaveInbox } from "../../desk/leave-inbox.js";
import type { Parts } from "../../parts.js";
import { findAddress, type ReplyWindow, windowOf } from "../addresses.js";
import { type OutboxRow, PROGRESS } from "../tables.js";
import { LEFT_ADDRESS } from "./outbox.js";

export const DELIVERY_STATES = [
  "sending",
  "waiting",
  "sent",
  "delivered",
  "read",
  "failed",
  "unknown",
  "withdrawn",
] as const;

const NO_CHANNEL = "This server has no such channel, so the reply waits for a process that has.";

export interface MessageDelivery {
  /** Of the message in its conversation. */
  offset: number;
  /** `mail` for a reply that is mailed to an address which the customer left. */
  channel: string;
  state: (typeof DELIVERY_STATES)[number];
  /** Why it failed, or is being tried again. */
  cause: string | null;
  /** It was sent again after an outcome that the service could not tell. */
  mayBeDoubled: boolean;
}

export interface Deliveries {
  deliveries: MessageDelivery[];
  /** Null where replies may go at any time. */
  window: (ReplyWindow & { hasTemplate: boolean }) | null;
  takesFiles: boolean;
}

/** What operators see of a conversation's replies, and of whether another could go now. */
export async function deliveriesOf(parts: Parts, conversationId: string): Promise<Deliveries> {
  const { store, log, channels, customers, runtime } = parts;
  const conversation = await log.get(conversationId);
  const customer = await customers.require(conversation.customer_id);
  const rows = await store.db
    .selectFrom("outbox")
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom("outbox_pieces")
        .select((piece) => piece.fn.min("progress").as("least"))
        .whereRef("outbox_id", "=", "outbox.id")
        .as("progress"),
    )
    .where((eb) => eb.and({ conversation_id: conversationId, kind: "message" }))
    .orderBy("position")
    .execute();
  const adapter = channels.get(conversation.channel)?.adapter;
  const address = adapter && (await findAddress(store.db, conversation.address_key));
  const window = address && windowOf(address, adapter.limits, runtime.now());
  const deliveries = rows.map((row) => describe(customer, row, window?.isOpen ?? true));
  const isElsewhere = conversation.channel !== null && !adapter;
  return {
    deliveries: deliveries.map((each) =>
      isElsewhere && each.state === "sending" ? { ...each, cause: each.cause ?? NO_CHANNEL } : each,
    ),
    window: window ? { ...window, hasTemplate: adapter.sendTemplate !== undefined } : null,
    takesFiles: !adapter || adapter.limits.files !== undefined,
  };
}

function describe(
  customer: Customer,
  row: OutboxRow & { progress: number | null },
  isWindowOpen: boolean,
): MessageDelivery {
  const reached = PROGRESS[row.progress ?? 0];
  const shown = {
    queued: isWindowOpen ? "sending" : "waiting",
    sending: "sending",
    doubted: "sending",
    interrupted: "sending",
    waiting: "waiting",
    sent: reached === "delivered" || reached === "read" ? reached : "sent",
    failed: "failed",
    unknown: "unknown",
    withdrawn: "withdrawn",
  } as const;
  return {
    offset: row.position,
    channel: row.channel === LEFT_ADDRESS ? "mail" : row.channel,
    state: shown[row.state],
    cause: row.cause && customer.openJson<string>(row.cause),
    mayBeDoubled: row.repeats > 0,
  };
}

/** A person's decision to send again what failed, or may not have arrived. */
export async function sendAgain(
  parts: Parts,
  conversationId: string,
  offset: number,
): Promise<void> {
  const { store, log, outbox, customers } = parts;
  const customer = await customers.require((await log.get(conversationId)).customer_id);
  await store.write(async (tx) => {
    const row = await tx
      .selectFrom("outbox")
      .selectAll()
      .where((eb) => eb.and({ conversation_id: conversationId, kind: "message", position: offset }))
      .where("state", "in", ["failed", "unknown"])
      .executeTakeFirst();
    if (!row) throw new ConflictError("not_failed", "This reply has not failed to be sent.");
    await outbox.change(tx, row, { state: "queued", attempts: 0, due_at: 0, cause: null });
    await outbox.wake(tx, row.address_key);
    if (await isLastFailureGone(tx, conversationId)) {
      await leaveInbox(tx, parts, customer, conversationId);
    }
  });
}

/** With no failed reply left, it need not wait for staff. Another failure brings it back. */
async function isLastFailureGone(tx: Tx, conversationId: string): Promise<boolean> {
  const failed = tx
    .selectFrom("outbox")
    .select("id")
    .where("conversation_id", "=", conversationId)
    .where("state", "in", ["failed", "unknown"]);
  const handoff = await openHandoffOf(tx, conversationId);
  return handoff?.reason === "undelivered" && !(await failed.executeTakeFirst());
}
