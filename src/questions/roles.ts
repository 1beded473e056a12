import { type Classifier, type Input, loadClassifier } from "../classify/index.js";
import type { Range } from "../text/index.js";
import { surroundings, type Token, tokensOf } from "./tokens.js";

export const ROLES_FILE = new URL("roles.weights.json", import.meta.url);

/**
 * `thing`: what is asked about. `detail`: which one, when or for whom. `reference`: a word that
 * stands for something said earlier. `again`: words such as "what about", which repeat a question.
 */
export type Role = "thing" | "detail" | "reference" | "again" | "other";

export interface Phrase extends Range {
  role: Role;
}

let classifier: Classifier<Role> | undefined;

/** `before` is the role of the token before it. */
export function describeToken(tokens: Token[], at: number, before: string | undefined): Input {
  const own = tokens[at]?.text;
  const earlier = tokens.slice(0, at).map(({ text }) => `after:${text}`);
  const marks = [
    ...surroundings(tokens, at),
    ...new Set(earlier),
    `word:${tokens[at]?.word}`,
    `follows:${before}`,
    `follows:${before} ${own}`,
    `follows:${before} ${tokens[at]?.word === tokens[at - 1]?.word}`,
    `opens:${tokens[0]?.text} ${own}`,
    `ends:${tokens.at(-1)?.text} ${own}`,
    `length:${Math.min(tokens.length, 8)} ${own}`,
  ];
  return { text: "", marks };
}

/** The text cut into runs of words that play one role. */
export function phrasesOf(text: string): Phrase[] {
  classifier ??= loadClassifier<Role>(ROLES_FILE);
  const tokens = tokensOf(text);
  const phrases: Phrase[] = [];
  for (const [at, { start, end }] of tokens.entries()) {
    const last = phrases.at(-1);
    const role = classifier.predict(describeToken(tokens, at, last?.role)).label;
    if (last?.role === role) last.end = end;
    else phrases.push({ role, start, end });
  }
  return phrases;
}
