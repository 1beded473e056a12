import { Classifier, type Input, rowOf } from "./classifier.js";
import { vocabularyOf } from "./fit.js";
import { logitsOf, seededRandom, shuffled } from "./regression.js";
import { type SparseRow, Vocabulary } from "./vocabulary.js";

const NEGLIGIBLE_ERROR = 2e-3;
/** Keeps AdaGrad's first steps on a rare feature from being huge. */
const FIRST_SQUARES = 0.1;
const FIRST_BIAS = -8;

export interface MultiLabelExample<Label extends string> extends Input {
  labels: readonly Label[];
  /** Labels that may or may not hold, which this example teaches nothing about. */
  open: readonly Label[];
  weight: number;
}

export interface MultiLabelOptions {
  /** The `id` of the embedder that gave every example its vector. Left out, terms alone. */
  embedder?: string;
  /** How much the vector counts beside the terms. */
  embeddingScale: number;
  /** How much more a label's own examples count than the far more numerous others. */
  positiveWeight: number;
  /** Keeps only so many features, the most telling, so that the shipped weights stay small. */
  features: number;
  epochs: number;
  rate: number;
  /** The share of features hidden at each step, so that no label leans on one accidental word. */
  dropout: number;
}

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** One yes-or-no regression for each label, over one vocabulary. Read it by `probabilityOfEach`. */
export async function fitMultiLabel<Label extends string>(
  examples: readonly MultiLabelExample<Label>[],
  labels: Label[],
  options: MultiLabelOptions,
): Promise<Classifier<Label>> {
  const { embedder, embeddingScale: scale } = options;

  function fitHead(vocabulary: Vocabulary, vectorScale?: number): Float32Array {
    const dimensions = vectorScale === undefined ? 0 : (examples[0]?.vector?.length ?? 0);
    const observations = examples.map((example) => ({
      row: rowOf(vocabulary, example, vectorScale),
      targets: labels.map((label) => Number(example.labels.includes(label))),
      costs: labels.map((label) => costOf(example, label, options.positiveWeight)),
    }));
    return descend(observations, vocabulary.size, dimensions, options);
  }

  const whole = await vocabularyOf(examples, 2);
  const vocabulary = mostTelling(whole, fitHead(whole), labels.length, options.features);
  const embedding = embedder ? { embedder, scale, weights: fitHead(vocabulary, scale) } : undefined;
  return new Classifier({ labels, vocabulary, terms: fitHead(vocabulary), embedding });
}

function costOf(example: MultiLabelExample<string>, label: string, positiveWeight: number): number {
  if (example.labels.includes(label)) return example.weight * positiveWeight;
  return example.open.includes(label) ? 0 : example.weight;
}

interface Observation {
  row: SparseRow;
  targets: number[];
  costs: number[];
}

/** AdaGrad on all labels at once. The same observations always give the same weights. */
function descend(
  observations: Observation[],
  biasColumn: number,
  dimensions: number,
  { epochs, rate, dropout }: MultiLabelOptions,
): Float32Array {
  const labels = observations[0]?.targets.length ?? 0;
  const weights = new Float32Array((biasColumn + 1 + dimensions) * labels);
  const squares = new Float32Array(weights.length).fill(FIRST_SQUARES);
  // Most labels are absent from most texts. Starting there keeps that out of the words' weights.
  weights.fill(FIRST_BIAS, biasColumn * labels, (biasColumn + 1) * labels);
  const random = seededRandom();

  function thinned({ columns, values }: SparseRow): SparseRow {
    const kept = (value: number): number => (random() < dropout ? 0 : value / (1 - dropout));
    return {
      columns,
      values: values.map((value, at) => (columns[at] === biasColumn ? value : kept(value))),
    };
  }

  function step({ columns, values }: SparseRow, label: number, error: number, size: number): void {
    for (let i = 0; i < columns.length; i++) {
      const at = (columns[i] as number) * labels + label;
      const slope = error * (values[i] as number);
      const sum = (squares[at] as number) + slope * slope;
      squares[at] = sum;
      weights[at] = (weights[at] as number) - (size * slope) / Math.sqrt(sum);
    }
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { row, targets, costs } of shuffled(observations, random)) {
      const seen = thinned(row);
      logitsOf(weights, labels, seen).forEach((logit, label) => {
        const error = (logistic(logit) - (targets[label] as number)) * (costs[label] as number);
        if (Math.abs(error) > NEGLIGIBLE_ERROR)
          step(seen, label, error, rate * (1 - epoch / epochs));
      });
    }
  }
  return weights;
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
  return Object.fromEntries(
    labels.map((label, at) => [label, logistic(logits[at] ?? 0)]),
  ) as Record<Label, number>;
}
