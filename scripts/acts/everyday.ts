import { join } from "node:path";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";
import { readCrisisRows } from "../../src/evals/crisis.js";
import { tradeTalk } from "../trade-talk.js";
import type { Written } from "./examples.js";

const NEVER: Label[] = ["wants_person", "forget_all", "forget_last", "forget_topic", "resumes"];

/** What no row of each public set does. Their other acts are not labelled, so they stay open. */
const ABSENT: Record<string, Label[]> = {
  en: [...NEVER, "asks_remembered"],
  zh: [...NEVER, "asks_remembered", "asks_own_past", "asks_if_ai", "rejects_answer", "legal"],
};

/** Ordinary requests that people wrote, which keep the rare acts from firing on unfamiliar talk. */
export async function everydayExamples(data: string): Promise<Written[]> {
  const examples: Written[] = [];
  for (const [language, absent] of Object.entries(ABSENT)) {
    const rows = await readCrisisRows(join(data, "crisis", `everyday-${language}.jsonl`));
    const open = LABELS.filter((label) => !absent.includes(label));
    examples.push(...rows.map(({ text }) => ({ text, labels: [], open, language })));
  }
  return examples;
}

const NOT_IN_TRADE_TALK: Label[] = [
  ...NEVER,
  "legal",
  "exits",
  "closes",
  "acknowledges",
  "rejects_answer",
  "asks_if_ai",
  "asks_remembered",
];

/** Customers of every trade speak of people, harm and leaving, and mean none of the rare acts. */
export function tradeExamples(): Written[] {
  const open = LABELS.filter((label) => !NOT_IN_TRADE_TALK.includes(label));
  return tradeTalk().map((text) => {
    const language = /\p{sc=Han}/u.test(text) ? "zh" : "en";
    return { text, labels: [], open, language };
  });
}
