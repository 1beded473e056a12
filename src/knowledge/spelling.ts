import { stem } from "porter2";
import type { KeywordIndex } from "../search/index.js";
import { hasSubject } from "./keywords.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const WORD = /(?<![\p{L}\p{N}'])[a-z]{5,20}(?![\p{L}\p{N}'])/giu;
/** A shorter word with one letter changed is mostly another word: boots, books. */
const SHORTEST_FOR_ANY_SLIP = 7;
const MOST_RESPELLED = 8;

/** What the word would be without one slip. The first letter is seldom the wrong one. */
function* withoutSlip(word: string): Generator<string> {
  for (let at = 1; at < word.length; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    if (after) yield before + after.charAt(0) + letter + after.slice(1);
    if (before.endsWith(letter)) yield before + after;
    yield* LETTERS.map((missed) => before + missed + letter + after);
    if (word.length < SHORTEST_FOR_ANY_SLIP) continue;
    yield before + after;
    yield* LETTERS.map((meant) => before + meant + after);
  }
}

/** Respells each word that the documents lack as one that they hold, where one slip parts them. */
export function respelled(question: string, index: KeywordIndex): string {
  let left = MOST_RESPELLED;
  const isHeld = (word: string): boolean => index.frequency(stem(word)) > 0;
  return question.replace(WORD, (written) => {
    const word = written.toLowerCase();
    if (isHeld(word) || !hasSubject(word) || left-- <= 0) return written;
    for (const meant of withoutSlip(word)) if (isHeld(meant)) return meant;
    return written;
  });
}
