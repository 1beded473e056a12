import {
  fold,
  isStopTerm,
  type Range,
  replaceRanges,
  terms,
  withoutOverlaps,
} from "../../../text/index.js";

// The little grammar that stands right beside a value. It reads folded text.
const NEGATES =
  /(?:\b(?:not|never|isn't|instead of|rather than|without|except|(?:don't|do not|can't|no longer)(?: (?:want|need|like|do|make))?)(?: (?:on|at|the|an?|any|my|for|to))* |不是|(?<!要)不(?:想要?|要|用|需要|含|带)?|别|除了)$/;
const AMENDS =
  /\b(?:make (?:it|that)|i meant?|should (?:be|have been)|(?:change|switch|move) (?:it|that) to)\b|[改换][成到为]|应该是|(?:说|写|打|填|记)错了/;
const MORE =
  /(?:\b(?:another|extra|add|plus|extend\b.* by)(?: an?)?|[多再][住加租来订]|加|增加|延长)$/;
const FEWER = /(?:\b(?:minus|remove|shorten\b.* by)|少[住租来订了]?|减少?|缩短)$/;
const LATER = /(?:\b(?:back|postpone|delay)(?: it)?(?: by)?|推迟|延后|往后[推挪延]?|晚|推后)$/;
const EARLIER = /(?:\bforward(?: by)?|提前|往前[推挪提]?|早)$/;

const CLAUSE = /(?:[^.,;!?。，；！？\n]|[.,](?=\S))+[.,;!?。，；！？\n]*/g;
export const CLAUSE_END = /[,;!?。，；！？\n]|\.\s/;

export function before(text: string, { start }: Range): string {
  return fold(text.slice(Math.max(0, start - 40), start));
}

export function after(text: string, { end }: Range): string {
  return fold(text.slice(end, end + 20));
}

export function splitAtPunctuation(text: string): (Range & { text: string })[] {
  return [...text.matchAll(CLAUSE)].map(({ 0: clause, index }) => ({
    start: index,
    end: index + clause.length,
    text: clause.trim(),
  }));
}

/** The words that a text has beside these stretches, without those that say nothing. */
export function termsBeside(text: string, stretches: readonly Range[]): string[] {
  const rest = replaceRanges(text, withoutOverlaps(stretches), () => " ");
  return terms(rest).filter((term) => !isStopTerm(term));
}

/** "Not Friday". A bare "no" negates a thing ("no insurance"), but "no, Friday" often has no comma. */
export function isNegated(text: string, range: Range, kind: "thing" | "value" = "thing"): boolean {
  const lead = before(text, range);
  return NEGATES.test(lead) || (kind === "thing" && /\bno $/.test(lead));
}

/** "Cancel my refund" and 撤回退款. */
export function isCalledOff(text: string, range: Range): boolean {
  return /(?:\b(?:cancel|withdraw|drop|stop)(?: (?:my|our|the|this|that))? |(?:取消|撤回|撤销)(?:我的)?)$/.test(
    before(text, range),
  );
}

export function hasNegation(text: string): boolean {
  return /\b(?:no|not|without)\b|n't\b|[不没别]/.test(fold(text));
}

/** "Make it…" and 改成… replace a value, whatever else the message does. */
export function amends(text: string): boolean {
  return AMENDS.test(fold(text));
}

/** An amount that says by how much: "two more nights" resizes, and 推迟一天 moves. */
export interface Shift {
  how: "resize" | "move";
  sign: 1 | -1;
}

export function shiftOf(text: string, range: Range): Shift | undefined {
  const lead = before(text, range).trimEnd();
  const trail = after(text, range).trimStart();
  if (LATER.test(lead) || /^later\b/.test(trail)) return { how: "move", sign: 1 };
  if (EARLIER.test(lead) || /^(?:earlier|sooner)\b/.test(trail)) return { how: "move", sign: -1 };
  if (MORE.test(lead) || /^(?:more|extra|longer)\b(?! or\b)/.test(trail))
    return { how: "resize", sign: 1 };
  if (FEWER.test(lead) || /^(?:less|fewer|shorter)\b/.test(trail))
    return { how: "resize", sign: -1 };
  return undefined;
}
