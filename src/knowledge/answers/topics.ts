import { type Classifier, type Input, loadClassifier } from "../../classify/index.js";
import type { Embedder } from "../../models/types.js";

export const TOPICS_FILE = new URL("topics.weights.json", import.meta.url);

let loaded: Classifier | undefined;

function topicClassifier(): Classifier {
  loaded ??= loadClassifier(TOPICS_FILE);
  return loaded;
}

/**
 * How far a text is about each matter that customers bring to any business, such as parking or
 * lateness, as a unit vector. It links "stuck in traffic" to "if you arrive late".
 */
export function topicsOf({ text, vector }: Input, embedder: Embedder | undefined): number[] {
  const classifier = topicClassifier();
  const isFitted = embedder?.id === classifier.parts.embedding?.embedder;
  const { probabilities } = classifier.predict({ text, vector: isFitted ? vector : undefined });
  return Object.values(probabilities).map(Math.sqrt);
}
