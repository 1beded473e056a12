import type { Mark } from "../../classify/index.js";
import { beyondAssent, isA, isPunctuation, joined, type Word, wordsOf } from "./words.js";

const MARK_VALUE = 0.25;
/** In a text of more words than this, how it opens and ends says less and less. */
const SHORT = 3;
/** How many words a negation reaches over. */
const NEGATION_REACH = 7;

const ORDER_REACH = 5;
/** The length of the vector that a text's ordered pairs make together. */
const ORDER_LENGTH = 0.6;

/** 0, 1, 2 for two or three, 3 for up to seven, and so on. */
const magnitude = (count: number): number => Math.min(5, Math.ceil(Math.log2(count + 1)));

/** A text with what a bag of terms cannot show: how it opens and ends, and what it negates. */
export function describe(text: string): { text: string; marks: Mark[]; markValue: number } {
  const all = wordsOf(text);
  const words = all.filter((word) => !isPunctuation(word));
  const texts = words.map((word) => word.text.replace(/\d+/g, "0"));
  const assents = isA(words[0], "assent") ? "opens" : words.some((word) => isA(word, "assent"));
  const rest = magnitude(beyondAssent(words).length);
  const refused = wordsAfter("refusal", all);
  const marks = [
    `first:${texts[0]}`,
    `last:${texts.at(-1)}`,
    `length:${magnitude(words.length)}`,
    `assent:${assents}:${rest}`,
    `assent:${assents}:${rest === 0 ? "only" : "more"}`,
    ...(words.length <= SHORT + 1 ? [`whole:${texts}`] : []),
    ...(words.some((word) => isA(word, "negation", "refusal")) ? ["negates"] : []),
    ...wordsAfter("negation", all).map((word) => `not:${word.text}`),
    ...refused.map((word) => `refused:${word.text}`),
    ...refused.slice(1).map((word, at) => `refused:${refused[at]?.text} ${word.text}`),
  ];
  // Refused words count only as marks, or "don't delete my data" would hold "delete my data".
  const wanted = all.filter((word) => !refused.includes(word)).map((word) => word.text);
  return {
    text: refused.length > 0 ? joined(wanted) : text,
    marks: [...new Set(marks), ...orderOf(wanted)],
    markValue: MARK_VALUE / Math.sqrt(Math.max(1, words.length / SHORT)),
  };
}

/** Which words come shortly before which: 给我转店长 wants the manager, and 给店长转钱 pays them. */
function orderOf(words: string[]): Mark[] {
  const pairs = new Set(
    words.flatMap((word, at) =>
      words.slice(at + 1, at + 1 + ORDER_REACH).map((later) => `order:${word} ${later}`),
    ),
  );
  return [...pairs].map((name) => ({ name, value: ORDER_LENGTH / Math.sqrt(pairs.size) }));
}

function wordsAfter(opener: "negation" | "refusal", words: Word[]): Word[] {
  let reach = 0;
  return words.filter((word) => {
    if (isPunctuation(word) || isA(word, "turn") || word.text === "?") reach = 0;
    const isReached = reach-- > 0;
    if (isA(word, opener)) reach = NEGATION_REACH;
    return isReached;
  });
}
