import type { Customer, Db, Tx } from "../../store/types.js";
import { announce } from "../desk/announcements.js";
import { INBOX_TOPIC } from "../log/log.js";
import type { Parts } from "../parts.js";
import type { RequestRow } from "./tables.js";
import type { RequestBody } from "./types.js";

export function openRequestsIn(db: Db, conversationId: string) {
  return db
    .selectFrom("requests")
    .selectAll()
    .where((eb) => eb.and({ conversation_id: conversationId, state: "open" }));
}

export function requestsOf(db: Db, { id }: Customer): Promise<RequestRow[]> {
  return db
    .selectFrom("requests")
    .selectAll()
    .where("customer_id", "=", id)
    .orderBy("id")
    .execute();
}

export function openBody(customer: Customer, { body }: RequestRow): RequestBody {
  return body ? customer.openJson(body) : { text: "" };
}

export async function hasOpenRequest(db: Db, conversationId: string): Promise<boolean> {
  return (await openRequestsIn(db, conversationId).executeTakeFirst()) !== undefined;
}

export async function moveOpenRequests(tx: Tx, fromId: string, toId: string): Promise<void> {
  await tx
    .updateTable("requests")
    .set({ conversation_id: toId })
    .where((eb) => eb.and({ conversation_id: fromId, state: "open" }))
    .execute();
}

/** Stores a change to an open request, and tells the console and the team's systems of it. */
export async function changeRequest(
  tx: Tx,
  parts: Parts,
  request: RequestRow,
  { state, body }: Pick<RequestRow, "state" | "body">,
): Promise<RequestRow> {
  const closed_at = state === "open" ? null : parts.runtime.now();
  const changes = { state, body, closed_at, revision: request.revision + 1 };
  await tx.updateTable("requests").set(changes).where("id", "=", request.id).execute();
  await announceRequest(tx, parts, request, state === "open" ? "changed" : state);
  return { ...request, ...changes };
}

export async function announceRequest(
  tx: Tx,
  parts: Parts,
  { id, flow, conversation_id }: RequestRow,
  what: "filed" | "changed" | "done" | "declined" | "withdrawn",
): Promise<void> {
  const conversation = await parts.log.get(conversation_id, tx);
  await announce(tx, parts, conversation, { type: `request.${what}`, request: id, flow });
  await parts.store.signal(tx, INBOX_TOPIC);
}
