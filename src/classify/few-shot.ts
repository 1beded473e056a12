import { dot } from "../search/index.js";
import type { Classifier, Input, Prediction } from "./classifier.js";
import { type Example, fitClassifier } from "./fit.js";

export interface FewShot {
  match(input: Input): Prediction<string>;
}

export async function fitFewShot(examples: Example[], embedder?: string): Promise<FewShot> {
  const classifier: Classifier = await fitClassifier(examples, { embedder, cost: 20 });
  return {
    match(input) {
      const prediction = classifier.predict(input);
      const own = examples.filter(({ label }) => label === prediction.label);
      const likeness = Math.max(...own.map(({ vector }) => dot(vector ?? [], input.vector ?? [])));
      return { ...prediction, confidence: input.vector ? likeness : prediction.confidence };
    },
  };
}
