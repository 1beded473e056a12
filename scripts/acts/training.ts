import { type Classifier, fitMultiLabel } from "../../src/classify/index.js";
import { describe } from "../../src/conversations/acts/describe.js";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";
import type { Embedder } from "../../src/models/types.js";
import type { Written } from "./examples.js";
import { variantsOf } from "./variants.js";

/** A variant repeats its examples' words, so it counts for less. */
const VARIANT_WEIGHT = 0.4;

export async function fitActs(
  written: Written[],
  embedder: Embedder | undefined,
): Promise<Classifier<Label>> {
  const examples = [
    ...written.map((example) => ({ ...example, weight: 1 })),
    ...variantsOf(written).map((example) => ({ ...example, weight: VARIANT_WEIGHT })),
  ];
  const texts = examples.map(({ text }) => text);
  const vectors = await embedder?.embed(texts, "bulk");
  const inputs = examples.map((example, at) => ({
    ...example,
    ...describe(example.text),
    vector: vectors?.[at],
  }));
  return fitMultiLabel(inputs, LABELS, {
    embedder: embedder?.id,
    cost: 40,
    positiveWeight: 3,
    embeddingScale: 2,
    minCount: 2,
    features: 14_000,
  });
}
