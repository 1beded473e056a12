import { type Classifier, loadClassifier, probabilityOfEach } from "../../../classify/index.js";
import type { Embedder, Priority } from "../../../models/types.js";
import type { Scores } from "./labels.js";
import { type Word, wordsIn } from "./words.js";

export const CLAUSE_WEIGHTS = new URL("clauses.weights.json", import.meta.url);

const LONGEST_READ = 600;
const NEGATION = /^(?:no|not|never|dont|isnt|\w+n't|不|没)$/;
const NEGATION_REACH = 3;

let loaded: Classifier | undefined;

function classifier(): Classifier {
  loaded ??= loadClassifier(CLAUSE_WEIGHTS);
  return loaded;
}

function negated(words: Word[]): Word[] {
  const at = words.findIndex(({ folded }) => NEGATION.test(folded));
  return at < 0 ? [] : words.slice(at + 1, at + 1 + NEGATION_REACH);
}

/** A clause with what a bag of terms cannot show: how it opens and ends, and what it negates. */
export function describeClause(text: string) {
  const start = text.slice(0, LONGEST_READ);
  const words = wordsIn(start).filter(({ folded }) => !".。!".includes(folded));
  const [first, second, third] = words;
  const last = words.at(-1);
  const marks = [
    `first:${first?.folded}`,
    `opening:${first?.folded} ${second?.folded}`,
    `long opening:${first?.folded} ${second?.folded} ${third?.folded}`,
    `ends:${first?.folded} ${second?.folded} ${last?.shape} ${Math.min(words.length, 6)}`,
    `opening shape:${first?.folded} ${second?.shape} ${Math.min(words.length, 4)}`,
    `last:${last?.folded}`,
    `last shape:${words.at(-2)?.folded} ${last?.shape}`,
    `length:${Math.ceil(Math.log2(words.length + 1))}`,
    ...negated(words).map(({ folded }) => `not:${folded}`),
    ...words.map(({ shape }) => `holds:${shape}`),
  ];
  return { text: start, marks: [...new Set(marks)], markValue: 0.2 };
}

/** Without a vector, by its terms alone. */
export function scoresOf(text: string, vector?: Float32Array): Scores {
  return probabilityOfEach(classifier(), { ...describeClause(text), vector }) as Scores;
}

/** None where the embedder is absent, is not that of the fit, or fails. */
export async function vectorsOf(
  texts: string[],
  embedder: Embedder | undefined,
  priority: Priority = "interactive",
): Promise<Float32Array[]> {
  if (!embedder || embedder.id !== classifier().parts.embedding?.embedder) return [];
  return embedder.embed(texts, priority).catch(() => []);
}

/** Scores these texts by their meaning too, which it embeds in one batch. */
export async function scorerFor(
  texts: string[],
  embedder: Embedder | undefined,
  priority?: Priority,
): Promise<(text: string) => Scores> {
  const wanted = [...new Set(texts)];
  const vectors = await vectorsOf(wanted, embedder, priority);
  const scores = new Map(wanted.map((text, at) => [text, scoresOf(text, vectors[at])]));
  return (text) => scores.get(text) ?? scoresOf(text);
}
