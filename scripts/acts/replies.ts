import { readdirSync, readFileSync } from "node:fs";
import { ANSWERS, type Answer } from "../../src/conversations/acts/answer.js";
import { clausesOf, openingAndRest } from "../../src/conversations/acts/clauses.js";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";
import { beyondAssent, wordsOf } from "../../src/conversations/acts/words.js";
import type { Written } from "./examples.js";
import { chanceOf } from "./variants.js";

export interface WrittenReply {
  text: string;
  question?: string;
  label: Answer;
  language: string;
}

const folder = new URL("replies/", import.meta.url);
/** The share of the other acts' examples that serve as messages which answer nothing. */
const UNRELATED_SHARE = 0.25;
/** After a question, these may well be its answer: "I moved last year", "it's still broken". */
const MAY_ANSWER: Label[] = ["reports_problem", "corrects", "rejects_answer", "closes", "exits"];
const WANTS: Label[] = ["asks", "requests"];
/** What a reply does not do, however much it sounds like it: "leave it active", "yes, I never use it". */
const ABSENT: Partial<Record<Answer, Label[]>> = {
  no: ["requests", "keyword", "yes", "wants_person", "legal", "greets"],
  yes: ["asks", "keyword", "corrects", "wait", "rejects_answer", "legal", "greets"],
};

/** A line such as `> Cancel it?` is the question, and `## yes` labels the lines under it. */
export function writtenReplies(): WrittenReply[] {
  const replies: WrittenReply[] = [];
  for (const name of readdirSync(folder).sort()) {
    const language = name.split(".").at(-2) ?? "";
    let question = "";
    let label: Answer = "neither";
    for (const line of readFileSync(new URL(name, folder), "utf8").split(/\r?\n/)) {
      if (line.startsWith("> ")) question = line.slice(2);
      else if (line.startsWith("## ")) label = answerNamed(line.slice(3));
      else if (line && !line.startsWith("# ")) {
        replies.push({ text: line, question, label, language });
      }
    }
  }
  return replies;
}

function answerNamed(name: string): Answer {
  const answer = ANSWERS.find((known) => known === name);
  if (!answer) throw new Error(`A heading in scripts/acts/replies names no answer: ${name}`);
  return answer;
}

/** What the examples of acts would mean as replies to a question of yes or no. */
export function repliesAmong(examples: Written[]): WrittenReply[] {
  return examples.flatMap((example) => {
    const label = answerIn(example);
    return label ? [{ text: example.text, label, language: example.language }] : [];
  });
}

function answerIn({ text, labels, open, language }: Written): Answer | undefined {
  const stated = ANSWERS.find((answer) => labels.some((label) => label === answer));
  if (stated) return stated;
  if (labels.includes("gives_up")) return "no";
  if (labels.includes("wait") || open.includes("wait")) return "neither";
  if (open.includes("no") || labels.some((label) => MAY_ANSWER.includes(label))) return undefined;
  const isAssent = beyondAssent(wordsOf(openingAndRest(text)[0])).length === 0;
  // 我要退货 and 要多少钱 only seem to open with a yes.
  const runsOn = language === "zh" && beyondAssent(wordsOf(clausesOf(text)[0] ?? "")).length > 0;
  if (isAssent && runsOn && labels.some((label) => WANTS.includes(label))) return "neither";
  if (labels.includes("acknowledges") || (isAssent && labels.join() !== "thanks")) return undefined;
  return chanceOf(text) < UNRELATED_SHARE ? "neither" : undefined;
}

/** Replies as examples of the other acts, which they mostly lack. */
export function asActExamples(replies: WrittenReply[]): Written[] {
  return replies.flatMap(({ text, label, language }) => {
    const absent = ABSENT[label];
    if (!absent) return [];
    return { text, labels: [], open: LABELS.filter((act) => !absent.includes(act)), language };
  });
}

/** A reason or a condition means the same after any yes, and nothing after a no makes it a yes. */
export function recombined(replies: WrittenReply[]): WrittenReply[] {
  const parted = replies.map((reply) => {
    const [opening, rest] = openingAndRest(reply.text);
    const assents = beyondAssent(wordsOf(opening)).length === 0;
    return { ...reply, opening, rest, assents };
  });
  const short = parted.filter(({ rest, opening }) => !rest && wordsOf(opening).length <= 4);
  return parted.flatMap(({ text, label, language, rest, assents }) => {
    if (!rest || !assents || language === "other") return [];
    const after = (answer: Answer, joint: string): string => {
      const choices = short.filter((one) => one.label === answer && one.language === language);
      const chosen = choices[Math.floor(chanceOf(joint + text) * choices.length)];
      return `${chosen?.opening}${joint}${rest}`;
    };
    if (label !== "yes" && label !== "yes_but") return [];
    const comma = language === "zh" ? "，" : ", ";
    return [
      { text: after("yes", " "), label, language },
      { text: after("yes", comma), label, language },
      ...(label === "yes" ? [{ text: after("no", comma), label: "no" as const, language }] : []),
    ];
  });
}
