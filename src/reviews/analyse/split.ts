import { estimateTokens, type Range, type Span, sentences, spanOf } from "../../text/index.js";
import { tokensOf } from "./glossary.js";
import { leaningOf, opinionsIn } from "./opinions.js";

/** A run-on sentence is cut at its next comma once it is this long. */
const LONG_TOKENS = 30;

const CONTRAST = String.raw`(?<!\b(?:nothing|anything|all|everything|help|even) )\b(?:but(?! also)|however(?=,? \w)|although|even though|whereas|except)\b|(?<=, )(?:though|yet|while) |(?<!不)但是?|不[过過](?!如此)|可是|然而|只是|可惜|(?<=[，, ])(?:就是|唯一|却|卻)`;
const OPENS_CONTRAST = new RegExp(`^(?:${CONTRAST}|(?:though|yet) |就是|唯一|却|卻)`, "i");
const CONCEDES = /^\s*(?:although|though|even though|while|despite)\b/i;
const SEAM = new RegExp(
  String.raw`(?<=[;；，～]|,(?!\d)|\p{Script=Han}[ ~])(?![;；，,～~])|(?<= )(?=and )|(?=${CONTRAST})`,
  "giu",
);
/** A line that was wrapped in mid-sentence. */
const SOFT_BREAK = /(?<=[\p{L},])\n(?=\p{Ll})/gu;
const WORDS = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** Long enough to have a subject of its own: "and the staff were kind", not "and very kind". */
const STANDS_ALONE = /(?:\b(?!and\b)[a-z']+\b[^a-z']*){3}|\p{Script=Han}{4}/iu;

interface Clause extends Span {
  leaning: number;
}

function clauseOf(text: string, range: Range): Clause {
  const span = spanOf(text, range);
  return { ...span, leaning: leaningOf(opinionsIn(tokensOf(span.text))) };
}

function clausesOf(text: string, sentence: Span): Clause[] {
  const seams = [...sentence.text.matchAll(SEAM)].map(({ index }) => sentence.start + index);
  const starts = [...new Set([sentence.start, ...seams])].filter((at) => at < sentence.end);
  return starts.map((start, at) => clauseOf(text, { start, end: starts[at + 1] ?? sentence.end }));
}

export function opensContrast(text: string): boolean {
  return OPENS_CONTRAST.test(text.trimStart());
}

function partsWays(before: Clause, next: Clause): boolean {
  const isLinkOnly = /^\W*(?:but|however|and|yet|但是?|不[过過]|可是|然而)[\s,，]*$/i.test(
    before.text,
  );
  if (isLinkOnly || !WORDS.test(before.text) || !WORDS.test(next.text)) return false;
  if (opensContrast(next.text) || /[;；]\s*$/.test(before.text)) return true;
  if (CONCEDES.test(before.text) && /,\s*$/.test(before.text)) return true;
  if (before.leaning * next.leaning < 0 || estimateTokens(before.text) > LONG_TOKENS) return true;
  return [before, next].every(({ leaning, text }) => leaning !== 0 && STANDS_ALONE.test(text));
}

function trimmed(text: string, { start, end }: Range): Span {
  const part = text.slice(start, end);
  const from = start + part.length - part.trimStart().length;
  return spanOf(text, { start: from, end: from + part.trim().length });
}

/** Sentences, cut again where a contrast, a change of heart or a new opinion begins. */
export function splitReview(text: string): Span[] {
  const unwrapped = text.replace(SOFT_BREAK, " ");
  const parts: Clause[] = [];
  for (const sentence of sentences(unwrapped)) {
    for (const [at, clause] of clausesOf(unwrapped, sentence).entries()) {
      const last = parts.at(-1);
      const isNew = !last || (at === 0 ? WORDS.test(sentence.text) : partsWays(last, clause));
      if (isNew) parts.push(clause);
      else parts[parts.length - 1] = joined(unwrapped, last, clause);
    }
  }
  return parts.map((part) => trimmed(text, part));
}

function joined(text: string, first: Clause, second: Clause): Clause {
  return {
    ...spanOf(text, { start: first.start, end: second.end }),
    leaning: second.leaning || first.leaning,
  };
}
