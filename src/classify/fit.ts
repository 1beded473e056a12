import { paced } from "../pacing.js";
import { Classifier, type Input, type Prediction, rowOf } from "./classifier.js";
import type { Counts } from "./features.js";
import { fitWeights, type Observation, seededRandom, shuffled } from "./regression.js";
import { bucketsOf, Vocabulary } from "./vocabulary.js";

export interface Example<Label extends string = string> extends Input {
  label: Label;
  /** Counts as this many examples. Default 1. */
  weight?: number;
}

export interface FitOptions {
  /** The `id` of the embedder that gave every example its vector. Left out, terms alone. */
  embedder?: string;
  /** Higher follows the examples more closely: the C of logistic regression. Default 10. */
  cost?: number;
  /** How much the vector counts beside the terms. Default 1. */
  embeddingScale?: number;
  /** Drops features that fewer examples have. With 2 or more, shipped weights stay small. */
  minCount?: number;
}

/** Runs in short slices, so a server goes on answering meanwhile. */
export async function fitClassifier<Label extends string>(
  examples: readonly Example<Label>[],
  options: FitOptions = {},
): Promise<Classifier<Label>> {
  const { embedder, cost = 10, embeddingScale: scale = 1, minCount = 1 } = options;
  const dimensions = examples[0]?.vector?.length ?? 0;
  if (examples.length === 0) throw new Error("A classifier needs examples.");
  if (embedder && examples.some(({ vector }) => !vector || vector.length !== dimensions)) {
    throw new Error("With an embedder, every example needs a vector of the same length.");
  }
  const labels = [...new Set(examples.map(({ label }) => label))];
  const vocabulary = await vocabularyOf(examples, minCount);

  const fitHead = async (vectorScale?: number): Promise<Float32Array> => {
    const observations: Observation[] = [];
    await paced(examples, (example) => {
      const row = rowOf(vocabulary, example, vectorScale);
      const label = labels.indexOf(example.label);
      observations.push({ row, label, cost: cost * (example.weight ?? 1) });
    });
    const columns = vocabulary.size + 1 + (vectorScale === undefined ? 0 : dimensions);
    return fitWeights(observations, { columns, labels: labels.length });
  };

  const terms = await fitHead();
  const embedding = embedder ? { embedder, scale, weights: await fitHead(scale) } : undefined;
  return new Classifier({ labels, vocabulary, terms, embedding });
}

export async function vocabularyOf(
  examples: readonly Input[],
  minCount: number,
): Promise<Vocabulary> {
  const frequencies: Counts = new Map();
  await paced(examples, (example) => {
    for (const bucket of bucketsOf(example)) {
      frequencies.set(bucket, (frequencies.get(bucket) ?? 0) + 1);
    }
  });
  return Vocabulary.fromFrequencies(frequencies, examples.length, minCount);
}

export interface HeldOut<Row extends Example> {
  example: Row;
  /** The same as `terms` where the fit had no embedder. */
  embedding: Prediction<Row["label"]>;
  terms: Prediction<Row["label"]>;
}

/** For each example, in order, what a fit that never saw it says. `always` is in every fit. */
export async function crossValidate<Row extends Example>(
  examples: readonly Row[],
  options: FitOptions & { folds?: number; always?: readonly Example<Row["label"]>[] } = {},
): Promise<HeldOut<Row>[]> {
  const { folds = 5, always = [] } = options;
  // Dealt out label by label, so that every fold has its share of a rare one.
  const dealt = shuffled([...examples.entries()], seededRandom()).sort(([, a], [, b]) =>
    a.label.localeCompare(b.label),
  );
  const results: HeldOut<Row>[] = [];
  for (let fold = 0; fold < folds; fold++) {
    const seen = dealt.filter((_, at) => at % folds !== fold).map(([, example]) => example);
    const classifier = await fitClassifier<Row["label"]>([...always, ...seen], options);
    for (const [index, example] of dealt.filter((_, at) => at % folds === fold)) {
      const terms = classifier.predict({ ...example, vector: undefined });
      results[index] = { example, embedding: classifier.predict(example), terms };
    }
  }
  return results;
}
