import { estimateTokens } from "../../../text/index.js";
import type { Match } from "../starting/match.js";
import type { Command } from "../types.js";
import { type Asking, wantsText } from "./asking.js";
import { hasNegation } from "./grammar.js";
import type { Message } from "./message.js";

/** "Cancel that" and 取消吧 do not say what, where "cancel my other order" does. */
const BARE_TOKENS = 3;

/** "Never mind", "cancel that", "I don't want a refund". */
export function givesUp({ acts, purpose, agrees }: Message, own: Match): boolean {
  // "Cancel it", in a flow that cancels an order, asks for the flow.
  const cancels =
    !own.jobs.includes("cancel") && purpose.jobs.cancel > 0.7 && purpose.stances.wants > 0.5;
  return own.renounced || cancels || (acts.sure.has("gives_up") && !agrees && !own.named);
}

/** The command to drop the open flow. `other` is a flow that the message would start. */
export function dropping(
  message: Message,
  own: Match,
  other: Match | undefined,
  asking: Asking,
): Command | undefined {
  if (!givesUp(message, own)) return undefined;
  const { told, acts, purpose, agrees, question } = message;
  const isBare = estimateTokens(told) <= BARE_TOKENS;
  const sure = question?.flow === own.name && !agrees;

  if (!wantsText(asking) || own.renounced || own.named) {
    const cancelsOwn = other?.jobs.includes("cancel") && (own.named || own.renounced);
    const meansOther = other?.named && (!isBare || own.renounced) && !cancelsOwn;
    return meansOther ? undefined : { kind: "cancel", flow: own.name, sure };
  }
  // "I don't want it any more" may be the very reason that was asked for.
  const isReason = hasNegation(told) && purpose.jobs.cancel > 0.5;
  if (isReason || !(isBare || acts.sure.has("gives_up"))) return undefined;
  return { kind: "cancel", flow: own.name, sure: sure && isBare };
}

/** What a plain no to the flow's question does. */
export function refusal(
  { acts, question, declines }: Message,
  { flow, asked }: Asking,
): Command | undefined {
  if (!question || !declines) return undefined;
  const waits = acts.sure.has("wait") && !acts.sure.has("gives_up");
  // A no to a slot's question leaves no way on, so it may mean giving up.
  if (asked.length > 0)
    return waits ? undefined : { kind: "cancel", flow: question.flow, sure: false };
  // "No" to "Cancel order K-1?" leaves nothing to change.
  const hasNoChoice = Object.keys(flow.slots).length <= 1 && !acts.sure.has("corrects");
  const isFinal = !waits && (question.about === "change" || hasNoChoice);
  return isFinal ? { kind: "cancel", flow: question.flow, sure: true } : { kind: "deny" };
}
