import {
  findMentions,
  fold,
  type Mention,
  type Span,
  spanOf,
  textBefore,
} from "../../../text/index.js";
import { fractionsIn } from "./fractions.js";
import { impliedUnits } from "./labels.js";
import { inEnglishNotation } from "./locales.js";
import { isEstimate } from "./rounding.js";
import type { Figure, Stated } from "./types.js";

/** Without a unit, a number up to this is more often "2 options" than a fact. */
export const MOST_UNCHECKED = 10;
const LIST_NUMBER = /(?:^|\n)[\s#>*(（]*$/;
const CITATION = /[[【]\^?[\d,， ]*$/;

/** Ways to state a figure without a numeral, rewritten so that a source holding them supports it. */
const IDIOMS: [RegExp, string][] = [
  [/24\/7|24x7|a?round[ -]the[ -]clock|全天/, "24 hours, 7 days"],
  [/\b(?:an?|per|each|every) hour\b|每小时/, "1 hour"],
  [/\b(?:a|per|each|every) day\b|每天/, "1 day"],
  [/\b(?:a|per|each|every) night\b|\/ ?(?:night|晚)|每晚/, "1 night"],
  [/\ba week\b/, "1 week"],
  [/\ba month\b/, "1 month"],
  [/\ba year\b/, "1 year"],
  [/\bper person\b|每[人位]/, "1 person"],
  [/\bfortnight\b/, "2 weeks"],
  [/\bfull(?:y)? refund|全额退/, "100%"],
];

/** "4 hours 36 minutes" is one figure. */
function withWholeDurations(text: string, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const next of mentions) {
    const last = joined.at(-1);
    const isPair =
      last?.type === "quantity" &&
      last.unit?.name === "hour" &&
      next.type === "quantity" &&
      next.unit?.name === "minute";
    if (isPair && /^(?: and |\s?|零)$/.test(text.slice(last.end, next.start))) {
      joined.splice(-1, 1, { ...next, start: last.start, amount: last.amount * 60 + next.amount });
    } else joined.push(next);
  }
  return joined;
}

/** In 3月16日和17日 the second is a date too, and no period of 17 days. */
function withShortDates(text: string, mentions: Mention[]): Mention[] {
  let last: Extract<Mention, { type: "date" }> | undefined;
  return mentions.map((mention) => {
    if (mention.type === "date") last = mention;
    if (mention.type !== "quantity" || !last?.day || !/^\d\d?日$/.test(mention.text))
      return mention;
    const { start, end, amount: day } = mention;
    const isPeriod =
      /^(?:[内內]|[之以]?[内內后後]|无理由)/.test(text.slice(end, end + 3)) ||
      /(?:[前后後共满滿]|提早)$/.test(textBefore(text, start, 2));
    if (isPeriod || day > 31 || /[。\n]/.test(text.slice(last.end, start))) return mention;
    const month = last.day - day > 15 ? (last.month % 12) + 1 : last.month;
    return { type: "date", text: mention.text, start, end, month, day, ambiguous: false };
  });
}

/** Every value that a text writes out. */
export function mentionsIn(text: string): Stated[] {
  const english = inEnglishNotation(text);
  const found = withShortDates(english.text, findMentions(english.text));
  return withWholeDurations(english.text, found).map((mention) => ({
    ...mention,
    ...spanOf(text, english.original(mention.start, mention.end)),
    implied:
      mention.type === "quantity" && !mention.unit ? impliedUnits(english.text, mention) : [],
    approximate: mention.type === "quantity" && isEstimate(english.text, mention),
  }));
}

/** What a source states without a numeral, such as the 24 hours of "around the clock". */
export function idiomsIn(source: string): Stated[] {
  const folded = fold(source);
  const spelledOut = IDIOMS.filter(([idiom]) => idiom.test(folded)).map(([, figure]) => figure);
  const figures = spelledOut.length > 0 ? mentionsIn(spelledOut.join("; ")) : [];
  return [...figures, ...fractionsIn(source)];
}

/** Everything that a source states. */
export function statedIn(source: string): Stated[] {
  return [...mentionsIn(source), ...idiomsIn(source)];
}

/** The number of a list item or of a citation. */
export function isNumbering(text: string, { start, end }: Span): boolean {
  const before = textBefore(text, start);
  const after = text.slice(end, end + 16);
  if (LIST_NUMBER.test(before) && /^[.)）、]/.test(after)) return true;
  return CITATION.test(before) && /^[\d,， ]*[\]】]/.test(after);
}

export function isClaim(text: string, stated: Stated): boolean {
  if (stated.type === "code") return false;
  if (stated.type !== "quantity") return true;
  const { amount, unit, implied } = stated;
  const inDigits = /\p{Nd}/u.test(stated.text);
  if (!unit) {
    const hasCents = /\.\d\d$/.test(stated.text);
    const isPrice = implied.some(({ kind }) => kind === "currency");
    // A month alone is not checked, whether it is written "November" or 11月.
    if (text.charAt(stated.end) === "月") return false;
    return (
      inDigits && !isNumbering(text, stated) && (amount > MOST_UNCHECKED || isPrice || hasCents)
    );
  }
  // 一个, 两位 and "one day" serve as articles, and "two points" rarely means a loyalty scheme.
  if (unit.name === "item" || unit.name === "point") return amount > MOST_UNCHECKED;
  // In 7元一斤 it means "per".
  if (stated.text.startsWith("一") && /[元块塊]$/.test(textBefore(text, stated.start, 1)))
    return false;
  if (inDigits || unit.kind === "currency") return true;
  return unit.kind === "count"
    ? amount > 2
    : amount !== 1 || !["day", "minute", "second"].includes(unit.name);
}

/** A small number that may be a fact ("3 free bags") or only a manner of speaking ("3 options"). */
export function isSmallCount(figure: Stated): boolean {
  if (figure.type !== "quantity" || figure.amount > MOST_UNCHECKED) return false;
  // "One" and 一个 serve as articles.
  return (
    (figure.unit?.name ?? "item") === "item" &&
    figure.implied.length === 0 &&
    (figure.amount > 1 || /\d/.test(figure.text))
  );
}

/** The figures in a text that a reader would rely on. */
export function claimsIn(text: string): Stated[] {
  return mentionsIn(text).filter((stated) => isClaim(text, stated));
}

export function figureOf(claim: Stated): Figure {
  const { text, start, end } = claim;
  if (claim.type !== "quantity")
    return { type: claim.type === "code" ? "number" : claim.type, text, start, end };
  return { type: claim.unit?.kind === "currency" ? "money" : "number", text, start, end };
}
