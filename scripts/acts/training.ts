import { type Classifier, fitMultiLabel } from "../../src/classify/index.js";
import { describe } from "../../src/conversations/acts/describe.js";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";
import type { Embedder } from "../../src/models/types.js";
import { everydayExamples } from "./everyday.js";
import { writtenExamples } from "./examples.js";
import { variantsOf } from "./variants.js";

/** A variant repeats its examples' words, so it counts for less. */
const VARIANT_WEIGHT = 0.4;

export async function fitActs(
  data: string,
  embedder: Embedder | undefined,
): Promise<Classifier<Label>> {
  const written = writtenExamples();
  const examples = [
    ...[...written, ...(await everydayExamples(data))].map((example) => ({
      ...example,
      weight: 1,
    })),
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
    embeddingScale: 1.5,
    positiveWeight: 3,
    features: 20_000,
    epochs: 12,
    rate: 1.5,
    dropout: 0.15,
  });
}
