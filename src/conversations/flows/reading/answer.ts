import { estimateTokens, terms } from "../../../text/index.js";
import type { Slot } from "../settings.js";
import type { Command, Option, Value } from "../types.js";
import { type Asking, formOf, openSlots } from "./asking.js";
import { hasNegation, termsBeside } from "./grammar.js";
import type { Message } from "./message.js";
import { readSlots } from "./slots.js";
import { textAnswer, textCorrection } from "./text-answer.js";

const PICK_TOKENS = 8;
const NONE = /^\s*(?:none|zero|没有?|无)/i;
const TYPE_NAMES: Partial<Record<Slot["type"], RegExp>> = {
  date: /\b(?:dates?|day)\b|日期|日子/i,
  time: /\btime\b|时间|時間/i,
};

/** The values and corrections in a message to a flow that is under way. */
export function readAnswer(message: Message, asking: Asking): Command[] {
  const [name = ""] = asking.asked;
  const slot = asking.flow.slots[name];
  const values = readSlots(message.told, asking);
  const settled = values.every(({ kind }) => kind !== "set") && optionMeant(message, asking);
  if (settled) return [{ kind: "set", ...settled }];
  const mayCorrectText = slot?.type !== "text" || message.corrects === "surely";
  const corrected = mayCorrectText ? textCorrection(message, values, asking) : [];
  if (corrected.length > 0) return corrected;
  if (slot?.type === "text") return textAnswer(message, values, asking);

  const isAnswered = values.some((one) => "slot" in one && one.slot === name);
  const value = slot && !isAnswered ? impliedValue(message, slot, values.length > 0) : undefined;
  if (value !== undefined) return [{ kind: "set", slot: name, value }, ...values];
  return values.length > 0 ? values : slotsCalledWrong(message, asking);
}

/** The answer to "The nights or the guests?". */
function optionMeant({ told, picks, question }: Message, { flow }: Asking): Option | undefined {
  const options = question?.options ?? [];
  const cues = formOf(flow).cuesIn(told);
  const named = options.filter(({ slot }) => cues.some((cue) => cue.slot === slot));
  if (named.length === 1) return named[0];
  return typeof picks === "number" ? options.at(picks) : undefined;
}

/** A yes or a no, "none", "the second one", or a part of one option's name. */
function impliedValue(message: Message, slot: Slot, hasValues: boolean): Value | undefined {
  const { acts, told } = message;
  if (!told.trim() || acts.sure.has("wait")) return undefined;
  if (slot.type === "boolean") return yesOrNo(message, hasValues);
  if (hasValues) return undefined;
  if (slot.type === "choice") return optionImplied(message, slot);
  const mayBeZero = slot.type === "number" && (slot.min ?? 0) <= 0;
  return mayBeZero && (saysNo(message) || NONE.test(told)) ? 0 : undefined;
}

function saysNo({ acts, told }: Message): boolean {
  return acts.sure.has("no") || (acts.unsure.has("no") && hasNegation(told));
}

function yesOrNo(message: Message, hasValues: boolean): boolean | undefined {
  // "No, I meant three days" corrects the days.
  if (saysNo(message)) return hasValues && message.corrects === "surely" ? undefined : false;
  return message.agrees && !hasNegation(message.told) ? true : undefined;
}

function optionImplied({ told, picks }: Message, { options = {} }: Slot): string | undefined {
  const said = termsBeside(told, []);
  // "Choc" stands for chocolate.
  const isSaid = (term: string): boolean =>
    said.some((word) => word === term || (word.length > 3 && term.startsWith(word)));
  const [only, another] = Object.entries(options).filter(([value, names]) =>
    terms([value, ...names].join(" ")).some(isSaid),
  );
  if (only && !another && !hasNegation(told)) return only[0];
  const isPick = typeof picks === "number" && estimateTokens(told) <= PICK_TOKENS;
  return isPick ? Object.keys(options).at(picks) : undefined;
}

/** "The date is wrong" has the date asked for again. */
function slotsCalledWrong({ told, question, wantsChange }: Message, asking: Asking): Command[] {
  if (!question || (asking.corrects === "no" && !wantsChange)) return [];
  const filled = openSlots(asking).filter(([name]) => asking.slots[name]);
  const cues = formOf(asking.flow)
    .cuesIn(told)
    .filter(({ phrase }) => phrase.length > 1);
  const byName = filled.filter(([name]) => cues.some(({ slot }) => slot === name));
  const byType = filled.filter(([, { type }]) => TYPE_NAMES[type]?.test(told));
  return (byName.length > 0 ? byName : byType).map(([slot]) => ({ kind: "clear", slot }));
}
