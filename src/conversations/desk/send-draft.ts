import type { Customer, Tx } from "../../store/types.js";
import { choicesOf } from "../delivery/presses.js";
import type { NewEvent } from "../log/log.js";
import type { ConversationRow, HandoffRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { storedStateOf } from "../state.js";
import { type ConversationEvent, isHandoffReason } from "../types.js";
import { leaveInbox } from "./leave-inbox.js";

/**
 * An operator's reply to what the agent drafted is no takeover, so that the next reply is drafted
 * too. Gives nothing where no draft waits, or the customer waits for a person.
 */
export async function sendDraft(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  { conversation, handoff }: { conversation: ConversationRow; handoff: HandoffRow | undefined },
  message: NewEvent,
): Promise<ConversationEvent[] | undefined> {
  const state = storedStateOf(customer, conversation);
  const { drafted } = state;
  if (!drafted || conversation.operator !== null) return undefined;
  if (handoff && isHandoffReason(handoff.reason)) return undefined;

  // A yes may answer the agent's question only if that went out in its own words.
  const asked = message.text.includes(drafted.text.split("\n\n").at(-1) ?? "")
    ? drafted
    : undefined;
  const { awaiting = null, offered = null } = asked ?? {};
  const sent = { ...message, ...(offered && { choices: choicesOf(offered) }) };
  const events = await parts.log.append(tx, customer, conversation, [sent], {
    state: customer.sealJson({ ...state, awaiting, offered, drafted: null }),
    revision: conversation.revision + 1,
    staff_helped: 1,
  });
  if (handoff?.reason === "draft") await leaveInbox(tx, parts, customer, conversation.id);
  return events;
}
