import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Mark } from "../../classify/index.js";
import { terms } from "../../text/index.js";
import { once } from "./once.js";

const MAX_CHARACTERS = 2000;
const VALUE_OF = { feeling: 0.3, word: 0.15 };
const NEGATION = /^(?:not|no|never)$|n't$/;
/** How many words a negation reaches over: "not at all happy". */
const NEGATION_REACH = 3;

const feelingByStem = once(() => {
  const file = readFileSync(new URL("./emotion-cues.yaml", import.meta.url), "utf8");
  const lists: Record<string, string> = parse(file);
  return new Map(
    Object.entries(lists).flatMap(([feeling, words]) =>
      terms(words).map((stem) => [stem, feeling] as const),
    ),
  );
});

/** A text with the kinds of its words of feeling, such as `angry` or `not anxious`. */
export function describeFeeling(text: string): { text: string; marks: Mark[] } {
  const stems = terms(text.slice(0, MAX_CHARACTERS));
  const feelings = feelingsIn(stems).map((name) => ({ name, value: VALUE_OF.feeling }));
  // As marks, words count the same in a long message as in a short one.
  const words = [...new Set(stems)].map((stem) => ({ name: `word:${stem}`, value: VALUE_OF.word }));
  return { text, marks: [...feelings, ...words] };
}

function feelingsIn(stems: string[]): string[] {
  const marks = stems.flatMap((stem, at) => {
    const feeling = feelingByStem().get(stem);
    if (!feeling) return [];
    const before = stems.slice(Math.max(0, at - NEGATION_REACH), at);
    if (!before.some((word) => NEGATION.test(word))) return feeling;
    return feeling === "happy" ? ["angry", "not happy"] : `not ${feeling}`;
  });
  const mayBeSarcasm = marks.includes("happy") && marks.includes("trouble");
  if (mayBeSarcasm) return ["sarcasm"];
  return [...new Set(marks)].filter((mark) => !mark.endsWith("trouble"));
}

const ASKING =
  /[?？]\s*$|^\s*(?:what|when|where|which|who|how|is|are|do|does|can|could|may)\b|[吗嗎呢]\W*$|请问|請問|多少|几点|怎么|哪/i;

export function isAsking(text: string): boolean {
  return ASKING.test(text.slice(-MAX_CHARACTERS));
}
