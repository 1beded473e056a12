import type { Clause } from "./clauses.js";
import type { Role } from "./grammar.js";

const TOKEN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\d']+|[?:]/gu;
const SHORT_WORD = 4;
/** A clause has dozens of marks, which must not drown its words. */
const MARK_VALUE = 0.15;
/** Only these reach from one clause into another. */
const REACHING: readonly Role[] = ["if", "can", "will", "have", "not", "usually", "question"];

/** Keeps a long word's ending alone, so that "I've ~ed" stands for verbs that no example has. */
function shapeOf(word: string): string {
  return word.length > SHORT_WORD ? `~${word.slice(-2)}` : word;
}

function runsOf(tokens: readonly string[], length: number): string[] {
  const padded = ["^", ...tokens, "$"];
  return padded.slice(length - 1).map((_, at) => padded.slice(at, at + length).join(" "));
}

function grammarMarks({ roles, before, after }: Clause): string[] {
  const own = roles.length > 0 ? roles : ["bare"];
  const around = [
    ...before.filter((role) => REACHING.includes(role)).map((role) => `before:${role}`),
    ...after.filter((role) => role === "if" || role === "question").map((role) => `after:${role}`),
  ];
  const inOrder = roles.flatMap((role, at) => roles.slice(at + 1).map((next) => `${role}>${next}`));
  const across = around.flatMap((outer) => own.map((role) => `${outer}+${role}`));
  // Each twice, as grammar says more of a clause's stance than any one run of words.
  return [...own, ...around, ...inOrder, ...across].flatMap((mark) => [`@${mark}`, `@@${mark}`]);
}

/** A clause as the stance classifier reads it. Terms are stems, so tense and order come as marks. */
export function describeClause(clause: Clause): {
  text: string;
  marks: string[];
  markValue: number;
} {
  const words = clause.plain.match(TOKEN) ?? [];
  const shapes = words.map(shapeOf);
  const marks = new Set([
    ...words,
    ...runsOf(words, 2),
    ...[...runsOf(shapes, 2), ...runsOf(shapes, 3)].map((run) => `shape:${run}`),
    ...grammarMarks(clause),
  ]);
  return { text: clause.plain, marks: [...marks], markValue: MARK_VALUE };
}
