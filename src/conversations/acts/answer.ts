import { type Classifier, loadClassifier, type Mark } from "../../classify/index.js";
import type { Embedder } from "../../models/types.js";
import { openingAndRest } from "./clauses.js";
import { describe } from "./describe.js";
import { isA, isPunctuation, type Word, wordsOf } from "./words.js";

export const ANSWER_WEIGHTS_FILE = new URL("answer.weights.json", import.meta.url);

export const ANSWERS = ["yes", "no", "yes_but", "neither"] as const;

/** What a reply to a question of yes or no is. It is exactly one of these. */
export type Answer = (typeof ANSWERS)[number];

/** These marks count the same however long the reply, so one "unless" is not drowned. */
const VALUE_OF = { shape: 0.25, openingWord: 0.15, word: 0.1 };
const STANCES = ["assent", "negation", "refusal", "retreat", "condition"] as const;

let classifier: Classifier<Answer> | undefined;

/**
 * The probability of each answer. It has a classifier of its own because the question changes what
 * words mean: "I work on Thursdays" tells a fact, but after "Thursday at 3?" it declines.
 */
export async function scoreAnswer(
  text: string,
  embedder: Embedder | undefined,
): Promise<Record<Answer, number>> {
  classifier ??= loadClassifier<Answer>(ANSWER_WEIGHTS_FILE);
  const described = describeReply(text);
  const { probabilities } = await classifier.classify(described, embedder);
  // Opposites lie close in an embedding, so the words alone must show a yes too.
  const byTerms = classifier.predict(described).probabilities;
  return { ...probabilities, yes: Math.min(probabilities.yes, byTerms.yes) };
}

/** A reply with its build: how it opens, what follows, and the order of its yeses, noes and buts. */
export function describeReply(text: string): { text: string; marks: Mark[]; markValue: number } {
  const words = wordsOf(text);
  const [opening = [], rest = []] = openingAndRest(text).map(wordsOf);
  const shape = shapeOf(opening).slice(0, 3).join(" ");
  const opens = shape === "assent" ? "after assent" : "after other";
  const stances = words.flatMap((word) => STANCES.filter((stance) => isA(word, stance)));
  const build = [
    `opening:${shape}`,
    `opening:${shape}:${shapeOf(rest).length > 0 ? "more" : "only"}`,
    `opening ends:${opening.at(-1)?.text}`,
    ...rest.slice(0, 1).map((word) => `rest opens:${word.text}`),
    ...rest.slice(-1).map((word) => `${opens}, ends:${word.text}`),
    ...shapeOf(rest).map((kind) => `${opens}, rest has:${kind}`),
    ...stances.map((stance) => `${opens}, has:${stance}`),
    ...stances.slice(-1).map((stance) => `${opens}, last:${stance}`),
    ...pairsIn(stances).map((pair) => `stances:${pair}`),
  ];
  const texts = words.map((word) => word.text);
  const described = describe(text);
  const marks = [
    ...described.marks,
    ...valued(build, VALUE_OF.shape),
    ...valued(
      opening.map((word) => `in opening:${word.text}`),
      VALUE_OF.openingWord,
    ),
    ...valued([...texts, ...pairsIn(texts)], VALUE_OF.word),
  ];
  return { ...described, text, marks };
}

function valued(names: string[], value: number): Mark[] {
  return [...new Set(names)].map((name) => ({ name, value }));
}

function pairsIn(items: string[]): string[] {
  return items.slice(1).map((item, at) => `${items[at]} ${item}`);
}

/** The kinds of the words, without courtesies and repeats: "yes please, the 2 red" is assent, word, figure, word. */
function shapeOf(words: Word[]): string[] {
  const kinds = words.filter((word) => !isA(word, "courtesy") && !isPunctuation(word)).map(kindOf);
  return kinds.filter((kind, at) => kind !== kinds[at - 1]);
}

function kindOf(word: Word): string {
  if (/^\d/.test(word.text)) return "figure";
  if (word.text === "?") return "question";
  return STANCES.find((stance) => isA(word, stance)) ?? "word";
}
