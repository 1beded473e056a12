import { everyWording, phraseMatcher } from "../../../text/index.js";
import type { Command, FlowQuestion } from "../types.js";
import type { Message } from "./read.js";
import { type Asking, commandFor, cuesIn, openSlots, readSlots } from "./slots.js";
import { dropsBeside, isNegated, isRenounced, type Manner } from "./wording.js";

/** The commands that rules find in a message to a flow that is under way. */
export function readAnswer(message: Message, flowName: string, asking: Asking): Command[] {
  const { manner, question, elsewhere } = message;
  const asked = asking.flow.slots[asking.asked[0] ?? ""];
  const isAsked = question?.flow === flowName;
  if (isAsked && manner.yes) return [{ kind: "resume" }];
  const values = elsewhere ? [] : readSlots(message.told, asking);
  const cancel = values.length === 0 && cancellation(message, flowName, asking);
  if (cancel) return [cancel];
  if (isAsked && manner.no && values.length === 0) return refusal(question, manner, asking);
  if (elsewhere) return [];
  const isFreeText = asked?.type === "text" && !(manner.amends && values.length > 0);
  if (isFreeText) return freeText(message, asking);
  return values.length > 0 ? values : withoutValues(message, asking);
}

function cancellation(
  { manner, question, told }: Message,
  flowName: string,
  { flow, asked }: Asking,
): Command | undefined {
  const names = phraseMatcher([...flow.words, ...everyWording(flow.title)])(told);
  const drops = names.length > 0 && dropsBeside(told, names);
  const renounces = names.some((hit) => isRenounced(told, hit));
  // "Cancel it", in a flow that cancels an order, asks for the flow and does not give it up.
  const asksForIt = manner.agrees || names.some((hit) => !isNegated(told, hit));
  if (!renounces && !drops && (!manner.givesUp || asksForIt)) return undefined;
  // "I changed my mind" may be the very reason that was asked for.
  const mayBeAnswer = flow.slots[asked[0] ?? ""]?.type === "text" && !dropsBeside(told, names);
  const sure = question?.flow === flowName && !mayBeAnswer && !manner.agrees;
  return { kind: "cancel", flow: flowName, sure };
}

function refusal({ flow, about }: FlowQuestion, manner: Manner, asking: Asking): Command[] {
  const [slot] = asking.asked;
  if (slot && manner.waits) return [];
  if (slot && asking.flow.slots[slot]?.type === "boolean")
    return [{ kind: "set", slot, value: false }];
  // A no to anything but the confirmation leaves no way on, so it may mean giving up.
  if (slot || about === "change") return [{ kind: "cancel", flow, sure: !slot }];
  return [{ kind: "deny" }];
}

function freeText(
  { told, isSmallTalk, manner }: Message,
  { flow, asked, moment }: Asking,
): Command[] {
  const [name = ""] = asked;
  const slot = flow.slots[name];
  const text = told
    .replace(/\s+/g, " ")
    .replace(/[\s.,。，]+$/, "")
    .trim();
  const isAnswer = slot && text && !isSmallTalk && !(manner.resumes && text.length < 30);
  return isAnswer ? [commandFor(name, slot, text, moment)] : [];
}

/** "The second one" picks an option, and "the date is wrong" has the date asked for again. */
function withoutValues(
  { told, asks, picks, manner, question }: Message,
  asking: Asking,
): Command[] {
  const [slot = ""] = asking.asked;
  const options = Object.keys(asking.flow.slots[slot]?.options ?? {});
  const isPick = typeof picks === "number" && !asks && told.length <= 20;
  const picked = isPick ? options.at(Number(picks)) : undefined;
  if (picked) return [{ kind: "set", slot, value: picked }];
  if (question?.about !== "change" && !(question && manner.corrects)) return [];
  const filled = openSlots(asking).filter(([name]) => asking.slots[name]);
  return cuesIn(told, filled).map((cue) => ({ kind: "clear", slot: cue.slot }));
}
