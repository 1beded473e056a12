import type { Customer, Tx } from "../../store/types.js";
import type { Parts } from "../parts.js";
import { PRIORITY } from "../reply/reply.js";
import { hasOpenRequest } from "../requests/records.js";
import { storedStateOf } from "../state.js";
import { changeOpenHandoff, openHandoffOf, raiseHandoff } from "./handoffs.js";
import { writeHold } from "./holds.js";

/**
 * For when what the open handoff was raised for is done. The conversation leaves the inbox, unless a
 * request, a draft, a watch or the person who has it keeps it there. Says whether it has left.
 */
export async function leaveInbox(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  conversationId: string,
): Promise<boolean> {
  const { log, runtime } = parts;
  if (await closeHandoff(tx, parts, customer, conversationId)) return false;
  const conversation = await log.get(conversationId, tx);
  if (conversation.operator !== null) return false;
  if (storedStateOf(customer, conversation).drafted) {
    const need = { reason: "draft", priority: PRIORITY.normal, intent: null } as const;
    await raiseHandoff(tx, runtime, customer, conversationId, need);
    return false;
  }
  if (conversation.watch) return false;
  const { updated_at } = conversation;
  await log.append(tx, customer, conversation, [], { desk_since: null, updated_at });
  return true;
}

/** Says whether the conversation stays in the inbox, for a request that is still open. */
export async function closeHandoff(
  tx: Tx,
  { runtime }: Parts,
  customer: Customer,
  conversationId: string,
): Promise<boolean> {
  const handoff = await openHandoffOf(tx, conversationId);
  if (handoff?.reason === "safety_concern") await writeHold(tx, customer, null);
  await changeOpenHandoff(tx, conversationId, { closed_at: runtime.now() });
  if (!(await hasOpenRequest(tx, conversationId))) return false;
  const need = {
    reason: "request",
    priority: PRIORITY.normal,
    intent: handoff?.intent ?? null,
  } as const;
  await raiseHandoff(tx, runtime, customer, conversationId, need);
  // The decision is mailed to the address that the customer left.
  if (handoff?.email && !handoff.email_unconfirmed) {
    await changeOpenHandoff(tx, conversationId, { email: handoff.email });
  }
  return true;
}
