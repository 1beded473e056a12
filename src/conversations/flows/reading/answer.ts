import { everyWording, phraseMatcher } from "../../../text/index.js";
import type { Command } from "../types.js";
import type { Message } from "./read.js";
import { type Asking, commandFor, cuesIn, openSlots, readSlots } from "./slots.js";
import { isRenounced } from "./wording.js";

/** The commands that rules find in a message to a flow that is under way. */
export function readAnswer(
  message: Message,
  flowName: string,
  asking: Asking,
  confirming: boolean,
): Command[] {
  const { manner, question, elsewhere } = message;
  const asked = asking.flow.slots[asking.asked[0] ?? ""];
  if (question?.flow === flowName && (manner.yes || manner.no)) {
    return [yesOrNo(message, asking, confirming)];
  }
  const values = elsewhere ? [] : readSlots(message.told, asking);
  const cancel = values.length === 0 && cancellation(message, flowName, asking);
  if (cancel) return [cancel];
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
  const namesFlow = phraseMatcher(everyWording(flow.title))(told).length > 0;
  const renounces = phraseMatcher([...flow.words, ...everyWording(flow.title)])(told).some((hit) =>
    isRenounced(told, hit),
  );
  if (!manner.cancels && !renounces && !(manner.drops && namesFlow)) return undefined;
  // "I changed my mind" may be the very reason that was asked for.
  const mayBeAnswer = flow.slots[asked[0] ?? ""]?.type === "text" && !manner.drops;
  return { kind: "cancel", flow: flowName, sure: question?.flow === flowName && !mayBeAnswer };
}

function yesOrNo({ manner, question }: Message, asking: Asking, confirming: boolean): Command {
  const [slot = ""] = asking.asked;
  if (asking.flow.slots[slot]?.type === "boolean") return { kind: "set", slot, value: manner.yes };
  if (manner.cancels && question) return { kind: "cancel", flow: question.flow, sure: true };
  // A no to anything but the confirmation leaves no way on, so it may mean giving up.
  if (manner.no && slot && question) return { kind: "cancel", flow: question.flow, sure: false };
  if (!confirming || question?.about !== "next") return { kind: "resume" };
  return { kind: manner.yes ? "confirm" : "deny" };
}

function freeText({ told, cues, manner }: Message, { flow, asked, moment }: Asking): Command[] {
  const [name = ""] = asked;
  const slot = flow.slots[name];
  const text = told
    .replace(/\s+/g, " ")
    .replace(/[\s.,。，]+$/, "")
    .trim();
  const isAnswer = slot && text && !cues.smallTalk && !(manner.resumes && text.length < 30);
  return isAnswer ? [commandFor(name, slot, text, moment)] : [];
}

/** "The second one" picks an option, and "the date is wrong" has the date asked for again. */
function withoutValues({ told, asks, cues, manner, question }: Message, asking: Asking): Command[] {
  const [slot = ""] = asking.asked;
  const options = Object.keys(asking.flow.slots[slot]?.options ?? {});
  const isPick = typeof cues.picks === "number" && !asks && told.length <= 20;
  const picked = isPick ? options.at(Number(cues.picks)) : undefined;
  if (picked) return [{ kind: "set", slot, value: picked }];
  if (question?.about !== "change" && !(question && manner.corrects)) return [];
  const filled = openSlots(asking).filter(([name]) => asking.slots[name]);
  return cuesIn(told, filled).map((cue) => ({ kind: "clear", slot: cue.slot }));
}
