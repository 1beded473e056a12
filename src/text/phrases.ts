import { fold, foldMapped } from "./fold.js";
import { escapePattern } from "./patterns.js";
import { byPosition, type Range } from "./spans.js";

export interface PhraseHit extends Range {
  /** As it was given to `phraseMatcher`. */
  phrase: string;
}

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
const LETTER = /[\p{L}\p{N}\p{M}]/u;

function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && LETTER.test(character) && !UNSPACED.test(character);
}

function patternOf(folded: string): RegExp {
  const characters = [...folded.replace(/(?<=[a-z])-(?=[a-z])|\s+/g, " ")];
  const parts = characters.map((character, index) => {
    const [previous, next] = [characters[index - 1], characters[index + 1]];
    if (character === " ") {
      return isWordCharacter(previous) && isWordCharacter(next) ? "[\\s-]+" : "\\s*";
    }
    const literal = escapePattern(character);
    return next && mayBeSpaced(character, next) ? `${literal} ?` : literal;
  });
  return new RegExp(parts.join(""), "g");
}

/** People write both 用AI写作 and 用 AI 写作, both 100% and 100 %. */
function mayBeSpaced(character: string, next: string): boolean {
  if (next === " ") return false;
  return UNSPACED.test(character) !== UNSPACED.test(next) || /^\d%$/.test(character + next);
}

function isThousandsMark(text: string, index: number): boolean {
  return index > 0 && /^\d,\d{3}(?![\d%])/.test(text.slice(index - 1, index + 5));
}

/** Whether the character at `edge` is part of a longer word or number in the direction `step`. */
function continues(text: string, edge: number, step: 1 | -1): boolean {
  const [inner, outer, beyond] = [text[edge], text[edge + step], text[edge + 2 * step]];
  if (!isWordCharacter(inner)) return false;
  if (isWordCharacter(outer)) return true;
  const around = `${inner}${outer}${beyond}`;
  if (/^\d\.\d$/.test(around) || isThousandsMark(text, edge + step)) return true;
  // The last part of a compound has another meaning (gluten-free); the first keeps its own
  // (AI-written).
  return step === -1 && outer === "-" && isWordCharacter(beyond) && !/^\d-\d$/.test(around);
}

/**
 * Finds phrases whatever their case, width or Chinese script. A Latin word or a number must stand
 * whole, and Han text beside it counts as a boundary; a Han phrase hits anywhere. Hits are in the
 * order of the text, with offsets in the original, and those of different phrases may overlap.
 */
export function phraseMatcher(phrases: readonly string[]): (text: string) => PhraseHit[] {
  const patterns = [...new Set(phrases)].flatMap((phrase) => {
    const folded = fold(phrase).trim();
    return folded ? [{ phrase, pattern: patternOf(folded) }] : [];
  });
  return (text) => {
    if (patterns.length === 0) return [];
    const folded = foldMapped(text);
    const hits = patterns.flatMap(({ phrase, pattern }) =>
      wholeMatches(folded.text, pattern).map(({ start, end }) => ({
        phrase,
        ...folded.original(start, end),
      })),
    );
    return hits.sort(byPosition);
  };
}

function wholeMatches(text: string, pattern: RegExp): Range[] {
  const found: Range[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    if (continues(text, start, -1) || continues(text, end - 1, 1)) pattern.lastIndex = start + 1;
    else found.push({ start, end });
  }
  return found;
}
