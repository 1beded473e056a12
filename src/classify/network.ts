import { readFileSync, writeFileSync } from "node:fs";
import { softmax } from "./regression.js";

export interface NetworkParts<Label extends string> {
  labels: Label[];
  /** The `id` of the embedder whose vectors it reads. */
  embedder: string;
  /** For each hidden unit, a weight for each number of the vector, then a bias. */
  hidden: Float32Array[];
  /** For each label, a weight for each hidden unit, then a bias. */
  output: Float32Array[];
}

/**
 * A classifier over an embedding, with one hidden layer. Unlike a linear head it can learn that two
 * topics mean something together that neither means alone.
 */
export class Network<Label extends string = string> {
  readonly parts: NetworkParts<Label>;

  constructor(parts: NetworkParts<Label>) {
    this.parts = parts;
  }

  probabilities(vector: Float32Array): Record<Label, number> {
    const { shares } = this.run(vector);
    const entries = this.parts.labels.map((label, at) => [label, shares[at]]);
    return Object.fromEntries(entries) as Record<Label, number>;
  }

  /** What each hidden unit gives, and each label's probability. */
  run(vector: Float32Array): { units: Float32Array; shares: Float64Array } {
    const { hidden, output } = this.parts;
    const units = Float32Array.from(hidden, (row) => Math.max(0, weightedSum(row, vector)));
    const logits = Float64Array.from(output, (row) => weightedSum(row, units));
    return { units, shares: softmax(logits) };
  }
}

function weightedSum(row: Float32Array, values: Float32Array): number {
  let sum = row[values.length] as number;
  for (let i = 0; i < values.length; i++) sum += (row[i] as number) * (values[i] as number);
  return sum;
}

interface NetworkFile<Label> {
  credit: string;
  labels: Label[];
  embedder: string;
  hidden: string[];
  output: string[];
}

const encode = (row: Float32Array): string => Buffer.from(row.buffer).toString("base64");
const decode = (row: string): Float32Array =>
  new Float32Array(Uint8Array.from(Buffer.from(row, "base64")).buffer);

/** Writes a `*.weights.json`: numbers only, and the credit for the data that they came from. */
export function saveNetwork(file: URL | string, { parts }: Network, credit: string): void {
  const saved: NetworkFile<string> = {
    credit,
    ...parts,
    hidden: parts.hidden.map(encode),
    output: parts.output.map(encode),
  };
  writeFileSync(file, `${JSON.stringify(saved, null, 2)}\n`);
}

export function loadNetwork<Label extends string>(file: URL | string): Network<Label> {
  const saved: NetworkFile<Label> = JSON.parse(readFileSync(file, "utf8"));
  const { labels, embedder, hidden, output } = saved;
  return new Network({ labels, embedder, hidden: hidden.map(decode), output: output.map(decode) });
}
