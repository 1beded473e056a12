import { foldMapped, phraseMatcher, type Range, sentences } from "../../../text/index.js";
import { rolesOf } from "../roles.js";
import type { Asking, Cue } from "./asking.js";
import { amends, isNegated, splitAtPunctuation, termsBeside } from "./grammar.js";

// Text has no form to know it by, so it is found by the words that lead up to it.
const IS = /^\s*(?:is\b|was\b|should be\b|to\b|[:=]|(?:[改换][成到为]|应该是|[是为叫]))\s*:?\s*/;
const WRONG = /^(?:wrong|incorrect|not\b|misspel|.?错了?$|不对)/i;
const GIVES_NAME =
  /\b(?:under(?: the name(?: of)?)?|in the name of|call me) (?=\p{L})|我叫|(?:我|免贵|^|(?<=[,\s]))姓(?!名)/u;
const OPENING =
  /^(?:(?:oh|oops|sorry|no|nope|wait|actually|um|ok|okay|sure|yes)\b[\s,.!-]*|(?:不好意思|抱歉|对不起|不对|哦|啊|等等|好的|嗯|[说写打填记]错了)[\s,。!]*)*/;
const LEAD_IN = {
  answer: /^(?:it's|it is|that's|that would be|because(?: of)?|因为|就是|是(?!否))\s*/,
  name: /^(?:i'm|i am|this is|put it|book it|我是|我叫|叫|写)\s*/,
  place: /^(?:(?:in|at|to) |(?:我住?)?在|[送寄]?到|去)/,
  correction:
    /^(?:i meant?|it should be|should be|make (?:it|that)|change (?:it|that) to|我?是说|我?说的是|应该是|[改换][成到为])\s*/,
};
const NEGATION = /(?:\b(?:not|instead of|rather than) |不是)$/i;
const COMMAS = /^[\s,，]+/;
const CLOSING =
  /(?:[\s,，]+(?:please|pls|thanks|thank you|instead)|[，,]?谢谢|就行|吧)?[\s.,!?。，！？]*$/i;

export interface FoundText extends Range {
  slot: string;
  value: string;
}

/** What follows a pattern at the start of a text, as it was written. */
function without(pattern: RegExp, text: string): string {
  const { text: folded, original } = foldMapped(text);
  const length = pattern.exec(folded)?.[0].length ?? 0;
  return length > 0 ? text.slice(original(0, length).end) : text;
}

function tidied(text: string): string {
  return text.replace(/\s+/g, " ").replace(CLOSING, "").trim();
}

function isName({ flow }: Pick<Asking, "flow">, name: string): boolean {
  const slot = flow.slots[name];
  return slot?.type === "text" && rolesOf(name, slot).includes("name");
}

/** Texts that the message introduces: "the address is…", "because…", 我姓王. */
export function namedTexts(
  text: string,
  cues: Cue[],
  values: Range[],
  asking: Asking,
): FoundText[] {
  const leads = cues.flatMap(({ slot, end, phrase }) => {
    const settings = asking.flow.slots[slot];
    if (settings?.type !== "text") return [];
    const rest = text.slice(end);
    const start = text.length - without(IS, rest).length;
    const introduces =
      start > end || settings.words.includes(phrase) || /^\p{sc=Han}{0,12}\d/u.test(rest);
    return introduces ? { slot, start } : [];
  });
  const name = Object.keys(asking.flow.slots).find((slot) => isName(asking, slot));
  const { text: folded, original } = foldMapped(text);
  const given = GIVES_NAME.exec(folded);
  if (name && given && !leads.some(({ slot }) => slot === name)) {
    leads.push({ slot: name, start: original(given.index, given.index + given[0].length).end });
  }
  const marks = [...values, ...cues];
  return leads.flatMap(({ slot, start }) => {
    const end = endOfText(text, start, isName(asking, slot) ? undefined : marks, values);
    const value = tidied(text.slice(start, end));
    return value && !WRONG.test(value) ? { slot, start, end, value } : [];
  });
}

/** At the end of its sentence, or at a clause about another slot. A name ends with its clause. */
function endOfText(
  text: string,
  start: number,
  marks: Range[] | undefined,
  values: Range[],
): number {
  const [sentence] = sentences(text.slice(start));
  const [first, ...later] = splitAtPunctuation(text.slice(start, start + (sentence?.end ?? 0)));
  if (!first) return start;
  if (!marks) {
    const next = values.find((value) => value.start > start)?.start ?? Infinity;
    const words = text.slice(start, Math.min(start + first.end, next));
    return start + words.replace(/ (?:for|at|on|and|not)\b.*$/i, "").length;
  }
  const other = later.find((clause) =>
    marks.some((mark) => mark.start >= start + clause.start && mark.start < start + clause.end),
  );
  return start + (other?.start ?? sentence?.end ?? 0);
}

/** The answer to a text slot's own question, without "it's" or "my name is". */
export function answerText(text: string, slot: string, asking: Asking): string {
  const answer = without(LEAD_IN.answer, text.replace(COMMAS, ""));
  if (isName(asking, slot)) return tidied(without(LEAD_IN.name, without(OPENING, answer)));
  const settings = asking.flow.slots[slot];
  const isPlace = settings && rolesOf(slot, settings).includes("place");
  return tidied(isPlace ? without(LEAD_IN.place, answer) : answer);
}

/** A text that may replace an earlier one. */
export interface NewText {
  value: string;
  /** The slot whose text it negates, or partly repeats. */
  slot?: string;
  /** It follows words such as "I meant", or "sorry" and is a proper name. */
  isIntroduced: boolean;
}

/** "Sorry, I meant Suzhou", 不是杭州，是苏州, or "no, it's 14 Mill Lane" after "4 Mill Lane". */
export function correctedText(text: string, { flow, slots }: Asking): NewText | undefined {
  const olds = Object.entries(slots).flatMap(([slot, { value }]) =>
    flow.slots[slot]?.type === "text" ? { slot, old: String(value) } : [],
  );
  const [negated] = olds.flatMap(({ slot, old }) =>
    phraseMatcher([old])(text).flatMap((hit) => (isNegated(text, hit) ? { ...hit, slot } : [])),
  );
  const rest = negated
    ? text.slice(0, negated.start).replace(NEGATION, "") + text.slice(negated.end)
    : text;
  const opened = without(OPENING, rest.replace(COMMAS, "")).replace(COMMAS, "");
  const led = without(LEAD_IN.answer, without(LEAD_IN.correction, opened));
  const value = tidied(led);
  if (!value || WRONG.test(value)) return undefined;
  const words = termsBeside(value, []);
  const repeated = olds.find(({ old }) => {
    const known = termsBeside(old, []);
    return 2 * words.filter((word) => known.includes(word)).length > words.length;
  });
  const isProperName = opened !== text && /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*$/u.test(value);
  return {
    value,
    slot: (negated ?? repeated)?.slot,
    isIntroduced: isProperName || (led !== opened && (amends(text) || /\p{sc=Han}/u.test(value))),
  };
}
