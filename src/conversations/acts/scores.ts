import { type Classifier, probabilityOfEach } from "../../classify/index.js";
import type { Embedder } from "../../models/types.js";
import { estimateTokens, sentences } from "../../text/index.js";
import { clausesOf } from "./clauses.js";
import { describe } from "./describe.js";
import type { Acts, Label, Scores } from "./types.js";

/** What one sentence can do alone, however much else the message says. */
const SENTENCE_LABELS: Label[] = [
  "wants_person",
  "legal",
  "asks_if_ai",
  "asks_remembered",
  "asks_own_past",
  "rejects_answer",
  "asks",
  "requests",
  "tells",
  "reports_problem",
  "greets",
  "thanks",
];
/** A sentence has lost its context, so its odds count for this share. */
const SENTENCE_ODDS = 0.4;
const SENTENCES_READ = 6;
/** A longer sentence is several run together, so its clauses are read instead. */
const RUN_ON_TOKENS = 20;

export interface Scored {
  scores: Scores;
  by: Acts["by"];
}

/** Reads the text in one piece. */
export async function scoreWhole(
  text: string,
  classifier: Classifier<Label>,
  embedder: Embedder | undefined,
): Promise<Scored> {
  const vector = await classifier.vectorOf(text, embedder);
  const scores = probabilityOfEach(classifier, { ...describe(text), vector });
  return { scores, by: vector ? "embedding" : "terms" };
}

/** Reads the text and its sentences, since a long message drowns one short request. */
export async function scoreMessage(
  text: string,
  classifier: Classifier<Label>,
  embedder: Embedder | undefined,
): Promise<Scored> {
  const score = (part: string): Promise<Scored> => scoreWhole(part, classifier, embedder);
  const [whole, ...parts] = await Promise.all([score(text), ...sentencesOf(text).map(score)]);
  for (const { scores } of parts) {
    for (const label of SENTENCE_LABELS) {
      const inFavour = scores[label] * SENTENCE_ODDS;
      const discounted = inFavour / (inFavour + 1 - scores[label]);
      whole.scores[label] = Math.max(whole.scores[label], discounted);
    }
  }
  return whole;
}

/** Of a long message, the first and the last few: that is where people say what they want. */
function sentencesOf(text: string): string[] {
  const all = sentences(text).flatMap((sentence) =>
    estimateTokens(sentence.text) > RUN_ON_TOKENS ? clausesOf(sentence.text) : sentence.text,
  );
  if (all.length < 2) return [];
  const half = SENTENCES_READ / 2;
  return [...new Set([...all.slice(0, half), ...all.slice(-half)])];
}
