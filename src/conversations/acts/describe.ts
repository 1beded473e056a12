import { beyondAssent, isA, isPunctuation, type Word, wordsOf } from "./words.js";

const MARK_VALUE = 0.25;
/** How many words a negation reaches over. */
const NEGATION_REACH = 7;

/** 0, 1, 2 for two or three, 3 for up to seven, and so on. */
const magnitude = (count: number): number => Math.min(5, Math.ceil(Math.log2(count + 1)));

/** A text with what a bag of terms cannot show: how it opens and ends, and what it negates. */
export function describe(text: string): { text: string; marks: string[]; markValue: number } {
  const all = wordsOf(text);
  const words = all.filter((word) => !isPunctuation(word));
  const texts = words.map((word) => word.text.replace(/\d+/g, "0"));
  const assents = isA(words[0], "assent") ? "opens" : words.some((word) => isA(word, "assent"));
  const rest = magnitude(beyondAssent(words).length);
  const marks = [
    `first:${texts[0]}`,
    `opening:${texts.slice(0, 2)}`,
    `last:${texts.at(-1)}`,
    `ending:${texts.slice(-2)}`,
    `length:${magnitude(words.length)}`,
    `assent:${assents}:${rest}`,
    `assent:${assents}:${rest === 0 ? "only" : "more"}`,
    ...(words.length <= 4 ? [`whole:${texts}`] : []),
    ...(words.some((word) => isA(word, "negation")) ? ["negates"] : []),
    ...negated(all).map((word) => `not:${word}`),
  ];
  return { text, marks: [...new Set(marks)], markValue: MARK_VALUE };
}

function negated(words: Word[]): string[] {
  let reach = 0;
  return words.flatMap((word) => {
    if (isPunctuation(word)) reach = 0;
    const isNegated = reach-- > 0;
    if (isA(word, "negation")) reach = NEGATION_REACH;
    return isNegated ? [word.text] : [];
  });
}
