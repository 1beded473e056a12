import { batchesOf } from "../batches.js";
import { Network } from "./network.js";
import { seededRandom, shuffled } from "./regression.js";

const BATCH = 128;
const FIRST_RATE = 3e-3;
const WEIGHT_DECAY = 0.05;
/** Most examples are soon fitted this well, and skipping them halves the work. */
const NEGLIGIBLE_ERROR = 1e-3;

export interface NetworkExample<Label extends string> {
  /** A unit vector. */
  vector: Float32Array;
  label: Label;
  weight: number;
}

export interface NetworkOptions {
  /** The `id` of the embedder that gave every example its vector. */
  embedder: string;
  hiddenUnits: number;
  epochs: number;
  /** The share of a vector's numbers hidden at each step, so that no unit leans on a few. */
  dropout: number;
}

/** One unit's weights and bias, moved by Adam with weight decay. */
class Row {
  readonly weights: Float32Array;
  readonly #slope: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;

  constructor(inputs: number, random: () => number) {
    const reach = 1 / Math.sqrt(inputs);
    this.weights = Float32Array.from({ length: inputs + 1 }, () => (2 * random() - 1) * reach);
    this.#slope = new Float32Array(inputs + 1);
    this.#mean = new Float32Array(inputs + 1);
    this.#square = new Float32Array(inputs + 1);
  }

  /** Adds to the batch's slope what one example's `error` at this unit says. */
  blame(input: Float32Array, error: number): void {
    const slope = this.#slope;
    for (let i = 0; i < input.length; i++) {
      slope[i] = (slope[i] as number) + error * (input[i] as number);
    }
    slope[input.length] = (slope[input.length] as number) + error;
  }

  step(rate: number, count: number): void {
    const unbias = Math.sqrt(1 - 0.99 ** count) / (1 - 0.9 ** count);
    for (let i = 0; i < this.weights.length; i++) {
      const slope = this.#slope[i] as number;
      const mean = 0.9 * (this.#mean[i] as number) + 0.1 * slope;
      const square = 0.99 * (this.#square[i] as number) + 0.01 * slope * slope;
      const kept = (this.weights[i] as number) * (1 - rate * WEIGHT_DECAY);
      this.weights[i] = kept - (rate * unbias * mean) / (Math.sqrt(square) + 1e-6);
      this.#mean[i] = mean;
      this.#square[i] = square;
    }
    this.#slope.fill(0);
  }
}

/** One epoch's examples. A light one comes only now and then, at the mean weight, to save time. */
function sampled<Example extends { weight: number }>(
  examples: readonly Example[],
  random: () => number,
): Example[] {
  const mean = examples.reduce((sum, { weight }) => sum + weight, 0) / examples.length;
  return examples
    .filter(({ weight }) => random() < weight / mean)
    .map((example) => ({ ...example, weight: Math.max(1, example.weight / mean) }));
}

/** For scripts: it holds the event loop. The same examples always give the same weights. */
export function fitNetwork<Label extends string>(
  examples: readonly NetworkExample<Label>[],
  { embedder, hiddenUnits, epochs, dropout }: NetworkOptions,
): Network<Label> {
  const dimensions = examples[0]?.vector.length;
  if (!dimensions) throw new Error("A network needs examples.");
  const random = seededRandom();
  const labels = [...new Set(examples.map(({ label }) => label))];
  const hidden = Array.from({ length: hiddenUnits }, () => new Row(dimensions, random));
  const output = labels.map(() => new Row(hiddenUnits, random));
  const weightsOf = (rows: Row[]) => rows.map(({ weights }) => weights);
  const parts = { labels, embedder, hidden: weightsOf(hidden), output: weightsOf(output) };
  const network = new Network(parts);
  // The fit goes best when each number is about 1 in size, and those of a unit vector are not.
  const scale = Math.sqrt(dimensions);

  function learnFrom({ vector, label, weight }: NetworkExample<Label>): void {
    const input = vector.map((value) => (random() < dropout ? 0 : (value * scale) / (1 - dropout)));
    const { units, shares } = network.run(input);
    const errors = shares.map((share, at) => weight * (share - Number(labels[at] === label)));
    if (errors.every((error) => Math.abs(error) < NEGLIGIBLE_ERROR)) return;
    for (const [at, row] of output.entries()) row.blame(units, errors[at] as number);
    for (const [unit, row] of hidden.entries()) {
      if (units[unit] === 0) continue;
      const passedBack = output.reduce(
        (sum, { weights }, at) => sum + (errors[at] as number) * (weights[unit] as number),
        0,
      );
      row.blame(input, passedBack);
    }
  }

  const batches = Array.from({ length: epochs }).flatMap(() => [
    ...batchesOf(shuffled(sampled(examples, random), random), BATCH),
  ]);
  for (const [done, batch] of batches.entries()) {
    for (const example of batch) learnFrom(example);
    const rate = FIRST_RATE * (1 - done / batches.length);
    for (const row of [...hidden, ...output]) row.step(rate, done + 1);
  }

  const forUnitVectors = parts.hidden.map((row) =>
    row.map((weight, at) => (at < dimensions ? weight * scale : weight)),
  );
  return new Network({ ...parts, hidden: forUnitVectors });
}
