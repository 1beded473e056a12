import { readFileSync, writeFileSync } from "node:fs";
import { Classifier } from "./classifier.js";
import { Vocabulary } from "./vocabulary.js";

/** Numbers as one signed byte each, in base64, and what to multiply them by. */
interface Packed {
  step: number;
  bytes: string;
}

interface WeightsFile<Label> {
  credit: string;
  labels: Label[];
  buckets: string;
  rarity: Packed;
  terms: Packed;
  embedding?: { embedder: string; scale: number; weights: Packed };
}

/** Writes a `*.weights.json`: numbers only, and the credit for the data that they came from. */
export function saveClassifier(file: URL | string, classifier: Classifier, credit: string): void {
  const { labels, vocabulary, terms, embedding } = classifier.parts;
  const saved: WeightsFile<string> = {
    credit,
    labels,
    buckets: Buffer.from(vocabulary.buckets.buffer).toString("base64"),
    rarity: pack(vocabulary.rarity),
    terms: pack(terms),
    embedding: embedding && { ...embedding, weights: pack(embedding.weights) },
  };
  writeFileSync(file, `${JSON.stringify(saved, null, 2)}\n`);
}

export function loadClassifier<Label extends string>(file: URL | string): Classifier<Label> {
  const saved: WeightsFile<Label> = JSON.parse(readFileSync(file, "utf8"));
  const { labels, embedding } = saved;
  const buckets = new Int32Array(Uint8Array.from(Buffer.from(saved.buckets, "base64")).buffer);
  return new Classifier({
    labels,
    vocabulary: new Vocabulary(buckets, unpack(saved.rarity)),
    terms: unpack(saved.terms),
    embedding: embedding && { ...embedding, weights: unpack(embedding.weights) },
  });
}

function pack(values: Float32Array): Packed {
  const step = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127 || 1;
  const bytes = Int8Array.from(values, (value) => Math.round(value / step));
  return { step, bytes: Buffer.from(bytes.buffer).toString("base64") };
}

function unpack({ step, bytes }: Packed): Float32Array {
  const steps = new Int8Array(Buffer.from(bytes, "base64"));
  return new Float32Array(steps).map((value) => value * step);
}
