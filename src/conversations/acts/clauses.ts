import { isA, joined, wordsOf } from "./words.js";

/** Punctuation, but not within a figure, or the space that Chinese chat uses for a comma. */
const CLAUSE_END = /(?<=[，。；！？\n])|(?<=[,.;!?])\s+|(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u;

export function clausesOf(text: string): string[] {
  return text
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(/[,;，；]$/, ""))
    .filter((clause) => /[\p{L}\p{N}\p{So}]/u.test(clause));
}

/** A reply's first clause and what follows it. With no comma, "yes" still opens "yes in blue". */
export function openingAndRest(text: string): [opening: string, rest: string] {
  const [first = text, ...others] = clausesOf(text);
  const words = wordsOf(first);
  const length = words.findIndex((word) => !isA(word, "assent", "courtesy"));
  const assent = words.slice(0, length).findLastIndex((word) => isA(word, "assent")) + 1;
  if (length < 0 || assent === 0) return [first, others.join(", ")];
  const texts = words.map((word) => word.text);
  return [joined(texts.slice(0, assent)), [joined(texts.slice(assent)), ...others].join(", ")];
}
