import { fold, foldMapped } from "./fold.js";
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
  const characters = [...folded.replace(/(?<=\p{L})-(?=\p{L})|\s+/gu, " ")];
  const parts = characters.map((character, index) => {
    const next = characters[index + 1];
    if (character === " ") return String.raw`[\s-]{0,8}`;
    const literal = character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
    // Chinese is written with or without spaces around Latin words, and so is a number's sign.
    const mayBeSpaced = next && (UNSPACED.test(character + next) || /^\d%$/.test(character + next));
    return mayBeSpaced && next !== " " ? `${literal} ?` : literal;
  });
  const spaced = parts.map((part, index) => {
    const betweenWords =
      characters[index] === " " &&
      isWordCharacter(characters[index - 1]) &&
      isWordCharacter(characters[index + 1]);
    return betweenWords ? String.raw`[\s-]+` : part;
  });
  return new RegExp(spaced.join(""), "g");
}

/** Whether the character at `edge` is part of a longer word or number in the direction `step`. */
function continues(text: string, edge: number, step: 1 | -1): boolean {
  const [inner, outer, beyond] = [text[edge], text[edge + step], text[edge + 2 * step]];
  if (!isWordCharacter(inner)) return false;
  if (isWordCharacter(outer)) return true;
  const around = `${inner}${outer}${beyond}`;
  if (/^\d[.,]\d$/.test(around)) return true;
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
