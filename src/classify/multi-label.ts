import { Classifier, type Input, rowOf } from "./classifier.js";
import { type FitOptions, vocabularyOf } from "./fit.js";
import { fitWeights, logitsOf } from "./regression.js";
import { Vocabulary } from "./vocabulary.js";

export interface MultiLabelExample<Label extends string> extends Input {
  labels: readonly Label[];
  /** Labels that may or may not hold, which this example teaches nothing about. */
  open: readonly Label[];
  weight: number;
}

export interface MultiLabelOptions extends FitOptions {
  /** How much more a label's own examples count than the far more numerous others. */
  positiveWeight: number;
  /** Keeps only so many features, the most telling, so that the shipped weights stay small. */
  features: number;
}

/** One yes-or-no regression for each label, over one vocabulary. Read it by `probabilityOfEach`. */
export async function fitMultiLabel<Label extends string>(
  examples: readonly MultiLabelExample<Label>[],
  labels: Label[],
  options: MultiLabelOptions,
): Promise<Classifier<Label>> {
  const { embedder, cost = 10, embeddingScale: scale = 1, minCount = 1, positiveWeight } = options;

  async function fitHead(vocabulary: Vocabulary, vectorScale?: number): Promise<Float32Array> {
    const rows = examples.map((input) => ({ input, row: rowOf(vocabulary, input, vectorScale) }));
    const dimensions = vectorScale === undefined ? 0 : (examples[0]?.vector?.length ?? 0);
    const columns = vocabulary.size + 1 + dimensions;
    const weights = new Float32Array(columns * labels.length);
    for (const [place, label] of labels.entries()) {
      const observations = rows
        .filter(({ input }) => !input.open.includes(label))
        .map(({ input, row }) => {
          const holds = input.labels.includes(label);
          const weight = input.weight * (holds ? positiveWeight : 1);
          return { row, label: Number(holds), cost: cost * weight };
        });
      const pairs = await fitWeights(observations, { columns, labels: 2 });
      for (let column = 0; column < columns; column++) {
        const [against = 0, inFavour = 0] = pairs.subarray(2 * column, 2 * column + 2);
        weights[column * labels.length + place] = inFavour - against;
      }
    }
    return weights;
  }

  const whole = await vocabularyOf(examples, minCount);
  const vocabulary = mostTelling(whole, await fitHead(whole), labels.length, options.features);
  const terms = await fitHead(vocabulary);
  const embedding = embedder
    ? { embedder, scale, weights: await fitHead(vocabulary, scale) }
    : undefined;
  return new Classifier({ labels, vocabulary, terms, embedding });
}

function mostTelling(
  { buckets, rarity }: Vocabulary,
  weights: Float32Array,
  labels: number,
  count: number,
): Vocabulary {
  const kept = Array.from(buckets, (bucket, column) => ({
    bucket,
    rarity: rarity[column] ?? 0,
    strength: Math.hypot(...weights.subarray(column * labels, (column + 1) * labels)),
  }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, count);
  return new Vocabulary(
    Int32Array.from(kept, (feature) => feature.bucket),
    Float32Array.from(kept, (feature) => feature.rarity),
  );
}

/** Each label's own probability. They need not add up to 1. */
export function probabilityOfEach<Label extends string>(
  classifier: Classifier<Label>,
  input: Input,
): Record<Label, number> {
  const { labels, vocabulary, terms } = classifier.parts;
  const embedding = input.vector && classifier.parts.embedding;
  const row = rowOf(vocabulary, input, embedding?.scale);
  const logits = logitsOf(embedding?.weights ?? terms, labels.length, row);
  const entries = labels.map((label, at) => [label, 1 / (1 + Math.exp(-(logits[at] ?? 0)))]);
  return Object.fromEntries(entries);
}
