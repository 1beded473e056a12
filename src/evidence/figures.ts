import {
  findMentions,
  fold,
  type Mention,
  type Span,
  textBefore,
  type Unit,
} from "../text/index.js";
import { impliedUnits } from "./figures-labels.js";
import { supports } from "./figures-support.js";

export interface Figure extends Span {
  type: "money" | "number" | "date" | "time" | "phone" | "email" | "url";
}

/** A mention, and for a bare number the units that its label or column gives it. */
export type Stated = Mention & { implied: Unit[] };

/** Without a unit, a number up to this is more often "2 options" than a fact. */
const MOST_UNCHECKED = 10;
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
  [/\bhalf[ -]price\b|半价/, "50%"],
  [/\bfull(?:y)? refund|全额退/, "100%"],
];

function read(text: string): Stated[] {
  return findMentions(text).map((mention) => ({
    ...mention,
    implied: mention.type === "quantity" && !mention.unit ? impliedUnits(text, mention) : [],
  }));
}

/** Everything that a source states. */
export function statedIn(source: string): Stated[] {
  const folded = fold(source);
  const spelledOut = IDIOMS.filter(([idiom]) => idiom.test(folded)).map(([, figure]) => figure);
  return [...read(source), ...read(spelledOut.join("; "))];
}

function isNumbering(text: string, { start, end }: Span): boolean {
  const before = textBefore(text, start);
  const after = text.slice(end, end + 16);
  if (LIST_NUMBER.test(before) && /^[.)）、]/.test(after)) return true;
  return CITATION.test(before) && /^[\d,， ]*[\]】]/.test(after);
}

function isClaim(text: string, stated: Stated): boolean {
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
  if (inDigits || unit.kind === "currency") return true;
  return unit.kind === "count"
    ? amount > 2
    : amount !== 1 || !["day", "minute", "second"].includes(unit.name);
}

/** The figures in a text that a reader would rely on. */
export function claimsIn(text: string): Stated[] {
  return read(text).filter((stated) => isClaim(text, stated));
}

export function isSupported(claim: Stated, facts: readonly Stated[]): boolean {
  return facts.some((fact) => supports(fact, claim));
}

export function figureOf(claim: Stated): Figure {
  const { text, start, end } = claim;
  if (claim.type !== "quantity")
    return { type: claim.type === "code" ? "number" : claim.type, text, start, end };
  return { type: claim.unit?.kind === "currency" ? "money" : "number", text, start, end };
}

/** The figures of a claim that its quote does not hold, in whatever format or language. */
export function figuresMissingFrom(quote: string, claim: string): Figure[] {
  const facts = statedIn(quote);
  return claimsIn(claim)
    .filter((figure) => !isSupported(figure, facts))
    .map(figureOf);
}

/** The figures of a text that no tool's result gives. A query's bare 9020 may be written $9,020. */
export function figuresBeyond(results: readonly string[], text: string): Figure[] {
  const claims = claimsIn(text);
  const facts = claims.length > 0 ? results.flatMap(statedIn) : [];
  const bare = new Set(
    facts.flatMap((fact) => (fact.type === "quantity" && !fact.unit ? fact.amount : [])),
  );
  return claims
    .filter((claim) => !(claim.type === "quantity" && bare.has(claim.amount)))
    .filter((claim) => !isSupported(claim, facts))
    .map(figureOf);
}
