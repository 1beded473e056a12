import type { Embedder } from "../models/types.js";
import { probabilitiesOf } from "./regression.js";
import type { Described, SparseRow, Vocabulary } from "./vocabulary.js";

const BIAS_VALUE = 0.5;

export interface Input extends Described {
  /** From the embedder that the classifier was fitted with. */
  vector?: Float32Array;
}

export interface Prediction<Label extends string> {
  label: Label;
  /** The probability of `label`. */
  confidence: number;
  probabilities: Record<Label, number>;
  /** `terms` where there was no vector to read. The two differ, so each needs its own thresholds. */
  head: "embedding" | "terms";
}

export interface EmbeddingHead {
  embedder: string;
  /** How much the vector counts beside the terms. */
  scale: number;
  weights: Float32Array;
}

export interface ClassifierParts<Label extends string> {
  labels: Label[];
  vocabulary: Vocabulary;
  terms: Float32Array;
  embedding?: EmbeddingHead;
}

/** Two linear heads: one reads a text's embedding beside its terms, the other its terms alone. */
export class Classifier<Label extends string = string> {
  readonly parts: ClassifierParts<Label>;

  constructor(parts: ClassifierParts<Label>) {
    this.parts = parts;
  }

  /** Reads the embedding where `embedder` is the one of the fit and works, else the terms alone. */
  async classify(input: Described, embedder: Embedder | undefined): Promise<Prediction<Label>> {
    return this.predict({ ...input, vector: await this.vectorOf(input.text, embedder) });
  }

  async vectorOf(text: string, embedder: Embedder | undefined): Promise<Float32Array | undefined> {
    if (!embedder || embedder.id !== this.parts.embedding?.embedder) return undefined;
    const [vector] = await embedder.embed([text]).catch(() => []);
    return vector;
  }

  predict(input: Input): Prediction<Label> {
    const { labels, vocabulary, terms } = this.parts;
    const embedding = input.vector && this.parts.embedding;
    const row = rowOf(vocabulary, input, embedding?.scale);
    const shares = probabilitiesOf(embedding?.weights ?? terms, labels.length, row);
    const confidence = Math.max(...shares);
    const probabilities = Object.fromEntries(labels.map((label, at) => [label, shares[at]]));
    return {
      label: labels[shares.indexOf(confidence)] as Label,
      confidence,
      probabilities: probabilities as Record<Label, number>,
      head: embedding ? "embedding" : "terms",
    };
  }
}

/** The columns are the vocabulary's, then the bias, then with a `scale` the vector's. */
export function rowOf(vocabulary: Vocabulary, input: Input, scale?: number): SparseRow {
  const row = vocabulary.row(input);
  let column = vocabulary.size;
  row.columns.push(column);
  row.values.push(BIAS_VALUE);
  if (scale === undefined || !input.vector) return row;
  for (const value of input.vector) {
    row.columns.push(++column);
    row.values.push(value * scale);
  }
  return row;
}
