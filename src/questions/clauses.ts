import { type Classifier, type Input, loadClassifier } from "../classify/index.js";
import { isWord, surroundings, type Token, tokensOf } from "./tokens.js";

export const CLAUSES_FILE = new URL("clauses.weights.json", import.meta.url);

/** Whether a token opens a clause. */
export type Place = "opens" | "inside";

/** How far on the end of a Chinese question, such as 吗, is looked for. */
const LOOK_AHEAD = 10;

let classifier: Classifier<Place> | undefined;

/** `from` is where the clause began that this token may end. */
export function describeGap(tokens: Token[], at: number, from: number): Input {
  const ahead = tokens.slice(at + 1, at + LOOK_AHEAD).map(({ text }) => `ahead:${text}`);
  const marks = [
    ...surroundings(tokens, at),
    ...new Set(ahead),
    `opened:${tokens[from]?.text}`,
    `opened:${tokens[from]?.text} ${tokens[from + 1]?.text}`,
    `so far:${Math.min(at - from, 6)}`,
    `left:${Math.min(tokens.slice(at).filter(isWord).length, 6)}`,
  ];
  return { text: "", marks };
}

/** Cuts a message into its clauses, with or without punctuation between them. */
export function clausesOf(text: string): string[] {
  classifier ??= loadClassifier<Place>(CLAUSES_FILE);
  const tokens = tokensOf(text);
  const starts = [0];
  let from = 0;
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || !isWord(token)) continue;
    if (classifier.predict(describeGap(tokens, at, from)).label === "inside") continue;
    starts.push(token.start);
    from = at;
  }
  return starts.map((start, at) => text.slice(start, starts[at + 1]).trim());
}
