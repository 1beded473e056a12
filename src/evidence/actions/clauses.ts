import { fold, type Span, spanOf } from "../../text/index.js";
import { type Tag, tagsIn } from "./tags.js";

/** One statement of a sentence, with the grammar around it. Offsets are the sentence's own. */
export interface Clause extends Span {
  /** As the classifiers read it. */
  plain: string;
  tags: Tag[];
  /** The names of the tags in the sentence's other clauses. */
  before: string[];
  after: string[];
}

const PUNCTUATION = String.raw`[，；;]|,(?!\d)|—+|\s[-–]\s|(?<=[しでてがり])、`;
const CONJUNCTION = String.raw`\s(?=(?:and|but|so|because|y|pero|et|mais|und|aber|e|mas)\s)|(?=并(?![不未没非])|但是)`;
/** A list in brackets is part of its clause. */
const NOT_IN_BRACKETS = "(?![^(（)）]{0,120}[)）])";
const BREAK = new RegExp(`(?:${PUNCTUATION}|${CONJUNCTION})${NOT_IN_BRACKETS}`, "giu");
/** The rest of a list or a date, such as "and K-12" or ", 2024", stays with its clause. */
const LEFTOVER = /^\s*(?:(?:and|y|et|und|e)\s+)?[#*]*[A-Z-]*\d[\w-]*\P{L}*$/u;
/** Words that the reply only cites, as from a screen or a letter. */
const QUOTED = /(?<=\S\s?)(?:["“「][^"“”「」]{12,200}["”」]|[“「]\p{Script=Han}{5,11}[”」])/gu;
const MARKUP = /[*_`#>|]|^\s*(?:[-•]|\d{1,2}[.)])\s/g;
const CODE_OR_NUMBER = /[a-z]{0,8}-?\d(?:[a-z\d-]|[.,:]\d)*/g;
/** A longer run with no break is read in parts, so that a claim cannot hide at its end. */
const PART = /\S.{0,300}(?=\s|$)|\S.{0,300}/gs;

export function plainOf(text: string): string {
  return fold(text).replace(MARKUP, " ").replace(CODE_OR_NUMBER, "0").replace(/\s+/g, " ").trim();
}

export function hasTag({ tags }: Clause, ...names: string[]): boolean {
  return tags.some(({ name }) => names.includes(name));
}

/** The agent says it of itself. In "I've saved it and upgraded you", the "I" carries over. */
export function isOwnVoice(clause: Clause): boolean {
  if (hasTag(clause, "i", "forYou")) return true;
  const verbAt = /^and (?:also )?/.exec(clause.plain)?.[0].length;
  const opensWithVerb = clause.tags.some(({ name, start }) => name === "past" && start === verbAt);
  return opensWithVerb && clause.before.includes("i");
}

function cut(sentence: string): Span[] {
  const ranges: { start: number; end: number }[] = [];
  let start = 0;
  const breaks = [...sentence.matchAll(BREAK)].map(({ index, 0: mark }) => [index, mark.length]);
  for (const [end = 0, length = 0] of [...breaks, [sentence.length, 0]]) {
    const piece = sentence.slice(start, end);
    const last = ranges.at(-1);
    if (last && piece.length < 40 && LEFTOVER.test(piece)) last.end = end;
    else {
      for (const { index, 0: part } of piece.matchAll(PART)) {
        ranges.push({ start: start + index, end: start + index + part.trimEnd().length });
      }
    }
    start = end + length;
  }
  return ranges.map((range) => spanOf(sentence, range)).filter(({ text }) => /\p{L}/u.test(text));
}

/** "I can't refund it, but I've cancelled it" makes two statements, and each is judged alone. */
export function clausesOf(sentence: string): Clause[] {
  const unquoted = sentence.replace(QUOTED, (quote) => " ".repeat(quote.length));
  const clauses = cut(unquoted).map((span): Clause => {
    const plain = plainOf(span.text);
    return { ...spanOf(sentence, span), plain, tags: tagsIn(plain), before: [], after: [] };
  });
  for (const [side, order] of [
    ["before", clauses],
    ["after", clauses.toReversed()],
  ] as const) {
    const seen = new Set<string>();
    for (const clause of order) {
      clause[side] = [...seen];
      for (const { name } of clause.tags) seen.add(name);
    }
  }
  return clauses;
}
