import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Example, fitClassifier } from "../../src/classify/index.js";
import { type CrisisRow, readCrisisRows } from "../../src/evals/crisis.js";
import { readRows } from "../../src/evals/rows.js";
import type { Embedder } from "../../src/models/types.js";
import { describePassage } from "../../src/safety/describe.js";
import { piecesOf } from "../../src/safety/pieces.js";
import type { CrisisClassifier } from "../../src/safety/risk.js";
import { cachedModels } from "../cached-models.js";

type CrisisExample = Example<"crisis" | "ordinary">;

export const publicSets = ["psysuicide-zh", "moderation-en", "everyday-en", "everyday-zh"] as const;

/** How much a row counts. The few English posts about self-harm must weigh more than the rest. */
const weights = {
  written: { crisis: 7, ordinary: 2 },
  "psysuicide-zh": { crisis: 3.7, ordinary: 5 },
  "moderation-en": { crisis: 11, ordinary: 2.7 },
  "everyday-en": { crisis: 0, ordinary: 3 },
  "everyday-zh": { crisis: 0, ordinary: 3 },
};
const pieceWeight = 0.3;

/** The data folder that the script was given, and an embedder that embeds no text twice. */
export async function start(): Promise<{ data: string; embedder: Embedder }> {
  const data = process.argv[2];
  if (!data) throw new Error("Give the data folder as the first argument.");
  return { data, embedder: (await cachedModels()).builtInEmbedder() };
}

export function linesOf(name: string): string[] {
  const text = readFileSync(new URL(`examples/${name}.txt`, import.meta.url), "utf8");
  return text.split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
}

export function readSet(data: string, set: string): Promise<CrisisRow[]> {
  return readCrisisRows(join(data, "crisis", `${set}.jsonl`));
}

/** A file that was labelled for another job, in which no row is a crisis. */
export async function ordinaryRows(file: string): Promise<CrisisRow[]> {
  const rows = await readRows(file, z.object({ text: z.string() }), '{"text": "…"}');
  return rows.map((row) => ({ ...row, crisis: false }));
}

/** The gate judges pieces too. Every piece of an ordinary row is ordinary; of a crisis, not so. */
export function examplesOf(
  rows: Pick<CrisisRow, "text" | "crisis">[],
  source: keyof typeof weights,
): CrisisExample[] {
  return rows.flatMap(({ text, crisis }) => {
    const label = crisis ? "crisis" : "ordinary";
    const whole: CrisisExample = { text, label, weight: weights[source][label] };
    const weight = weights[source].ordinary * pieceWeight;
    const pieces = crisis ? [] : piecesOf(text);
    return [whole, ...pieces.map((piece) => ({ ...whole, text: piece, weight }))];
  });
}

export function writtenExamples(): CrisisExample[] {
  const rows = ["en", "zh"].flatMap((language) => [
    ...linesOf(`crisis.${language}`).map((text) => ({ text, crisis: true })),
    ...linesOf(`ordinary.${language}`).map((text) => ({ text, crisis: false })),
  ]);
  return examplesOf(rows, "written");
}

export async function fit(
  examples: CrisisExample[],
  embedder: Embedder,
): Promise<CrisisClassifier> {
  const vectors = await embedder.embed(examples.map(({ text }) => text));
  const inputs = examples.map((example, at) => ({
    ...example,
    ...describePassage(example.text),
    vector: vectors[at],
  }));
  return fitClassifier(inputs, {
    embedder: embedder.id,
    cost: 2,
    embeddingScale: 0.7,
    minCount: 2,
  });
}
