import { NUMBER, parseNumber, tidy } from "./numerals.js";
import { allMatches, textBefore } from "./patterns.js";
import { type Range, rangeOf } from "./spans.js";
import { CURRENCY_PREFIX, UNIT, UNITS, type Unit } from "./units.js";

export interface Quantity extends Range {
  amount: number;
  unit?: Unit;
}

const HALF = String.raw`半(?=个?(?:小时|钟头|月|年))|\bhalf(?: an?)?(?=[ -](?:hour|year))`;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const FLOOR = `(?:${ORDINALS.join("|")})(?=[ -]floor)`;
const QUANTITY = new RegExp(
  String.raw`(?:(?<![a-z])(?<prefix>${CURRENCY_PREFIX}|百分之) ?|(?<![a-z\d]|\d\.))` +
    `(?<number>${NUMBER}|${HALF}|${FLOOR})(?<andHalf>个半| and a half)?` +
    String.raw`(?:(?:st|nd|rd|th)\b)?(?:[+多余]?[ -]?(?![a-z]{0,2}[$¥€£]\d)(?<suffix>${UNIT}|折(?![叠扣])))?`,
  "g",
);
const RANGE_JOINT = /^ ?(?:[-–—~〜]|to|or|到|至|或) ?$/;
const PERCENT: Unit = { name: "%", kind: "measure", factor: 1 };
/** Tried from two characters before a numeral: 一块 is also "together", and 这两天 "lately". */
const IDIOM = /^(?:..(?:一块(?!钱)|一度|百度|两三|三五)|.[几数第]|.这[一两]|[^超]过两天)/s;

function amountOf(number: string): number {
  if (/^(?:半|half)/.test(number)) return 0.5;
  return ORDINALS.indexOf(number) + 1 || parseNumber(number);
}

function readQuantity(folded: string, match: RegExpExecArray): Quantity | undefined {
  const { prefix, number = "", andHalf, suffix } = match.groups ?? {};
  const range = rangeOf(match);
  const amount = amountOf(number) + (andHalf ? 0.5 : 0);
  if (prefix === "百分之") return { ...range, amount, unit: PERCENT };
  // 八折 and 85折 name the share that is paid; English names the share that is taken off.
  if (suffix === "折") {
    return { ...range, amount: tidy(100 - (amount < 10 ? amount * 10 : amount)), unit: PERCENT };
  }
  if (prefix) return withPrefix(match, amount);
  if (/^\p{Script=Han}/u.test(number)) {
    const context =
      textBefore(folded, match.index, 2).padStart(2) + folded.slice(match.index, range.end + 1);
    const opensRange = /^[到至或][一二两三四五六七八九十]/.test(
      folded.slice(range.end, range.end + 2),
    );
    if (!(suffix || opensRange) || IDIOM.test(context)) return undefined;
  }
  return { ...range, amount, unit: UNITS.get(suffix ?? "") };
}

function withPrefix(match: RegExpExecArray, amount: number): Quantity {
  const { prefix = "", number = "", suffix = "" } = match.groups ?? {};
  const [before, after] = [UNITS.get(prefix), UNITS.get(suffix)];
  // In "$20 CAD" the code is the more exact; in "$20 room" the word is no unit at all.
  if (after?.kind === "currency") return { ...rangeOf(match), amount, unit: after };
  if (match[0].endsWith(`${number}m`))
    return { ...rangeOf(match), amount: tidy(amount * 1e6), unit: before };
  const end = match.index + match[0].indexOf(number, prefix.length) + number.length;
  return { start: match.index, end, amount, unit: before };
}

/** In "3-5 days" and "$10 to 20", one unit serves both ends. */
function shareUnits(folded: string, low: Quantity, high: Quantity): void {
  const joint = folded.slice(low.end, high.start);
  const isBetween = joint === " and " && textBefore(folded, low.start).endsWith("between ");
  if (!(RANGE_JOINT.test(joint) || isBetween) || low.amount >= high.amount) return;
  if (low.unit?.kind === "currency") high.unit ??= low.unit;
  low.unit ??= high.unit;
}

/** Numbers in folded text, each with its unit if it has one that we know. */
export function findQuantities(folded: string): Quantity[] {
  const found: Quantity[] = [];
  for (const match of allMatches(folded, QUANTITY)) {
    const quantity = readQuantity(folded, match);
    if (!quantity) continue;
    const previous = found.at(-1);
    if (previous) shareUnits(folded, previous, quantity);
    found.push(quantity);
  }
  return found;
}
