import { type Classifier, type Input, loadClassifier } from "../../classify/index.js";

export const VERDICT_FILE = new URL("./verdict.weights.json", import.meta.url);

const SURE = 0.6;

let shipped: Classifier<"verdict" | "particular"> | undefined;

/** "Highly recommend" and 再也不买了 say how it went, and nothing of why. */
export function isBareVerdict(segment: Input): boolean {
  shipped ??= loadClassifier(VERDICT_FILE);
  return shipped.predict(segment).probabilities.verdict >= SURE;
}
