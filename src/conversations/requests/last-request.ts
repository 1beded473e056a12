import type { Customer, Tx } from "../../store/types.js";
import { openHandoffOf } from "../desk/handoffs.js";
import { leaveInbox } from "../desk/leave-inbox.js";
import { openEvent } from "../log/log.js";
import { eventsOf } from "../log/queries.js";
import type { Parts } from "../parts.js";
import { hasOpenRequest, openBody, requestsOf } from "./records.js";

/**
 * Takes a conversation out of the inbox, if it was there only for requests and none is open any
 * more. Says whether it has left.
 */
export async function leaveWithLastRequest(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  conversationId: string,
): Promise<boolean> {
  const handoff = await openHandoffOf(tx, conversationId);
  if (handoff?.reason !== "request" || (await hasOpenRequest(tx, conversationId))) return false;
  const ofRequests = (await requestsOf(tx, customer)).flatMap((request) => [
    request.note_id,
    ...(openBody(customer, request).history ?? []).map(({ event }) => event),
  ]);
  // The agent may have left staff another note, such as of a call that failed. A draft is none.
  const rows = await eventsOf(tx, conversationId)
    .where((eb) => eb.and({ type: "note", role: "agent" }))
    .where("at", ">=", handoff.opened_at)
    .where("body", "is not", null)
    .execute();
  const notes = rows.map((row) => openEvent(customer, row));
  if (notes.some(({ id, suggested }) => !suggested && !ofRequests.includes(id))) return false;
  return leaveInbox(tx, parts, customer, conversationId);
}
