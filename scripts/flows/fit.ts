// Fits the two classifiers that start flows. Run it again after changing the examples or the
// built-in embedder: npx tsx scripts/flows/fit.ts
import { readFileSync } from "node:fs";
import { fitClassifier, saveClassifier } from "../../src/classify/index.js";
import {
  JOB_WEIGHTS,
  JOBS,
  STANCE_WEIGHTS,
  STANCES,
  withoutCodes,
} from "../../src/conversations/flows/starting/purpose.js";
import { cachedModels } from "../cached-models.js";
import { inEveryStance } from "./frames.js";

const CREDIT = "Fitted on model-written examples.";
/** In place of a stance, for the names of flows. */
const NAME = "-";

interface Written {
  text: string;
  stance: string;
  job: string;
}

/** A heading such as `## wonders cancel` labels the lines under it. */
function examplesIn(name: string): Written[] {
  const file = readFileSync(new URL(`examples/${name}`, import.meta.url), "utf8");
  const [, ...groups] = file.split(/^## /m);
  return groups.flatMap((group) => {
    const [heading = "", ...lines] = group.trim().split(/\r?\n/);
    const [stance = "", job = ""] = heading.split(" ");
    const isKnown = [...STANCES, NAME].includes(stance) && JOBS.some((known) => known === job);
    if (!isKnown) throw new Error(`${name} has an unknown heading: ${heading}`);
    return lines.map((text) => ({ text: withoutCodes(text), stance, job }));
  });
}

const written = ["en.txt", "zh.txt"].flatMap(examplesIn);
const embedder = (await cachedModels()).builtInEmbedder();
const options = { embedder: embedder.id, cost: 20, embeddingScale: 1.5, minCount: 2 };

async function fit(file: URL, examples: { text: string; label: string }[]): Promise<void> {
  const vectors = await embedder.embed(examples.map(({ text }) => text));
  const embedded = examples.map((example, at) => ({ ...example, vector: vectors[at] }));
  saveClassifier(file, await fitClassifier(embedded, options), CREDIT);
}

const jobs = written.map(({ text, job }) => ({ text, label: job }));
const stances = written
  .flatMap(({ text, stance }, at) => (stance === NAME ? inEveryStance(text, at) : { text, stance }))
  .map(({ text, stance }) => ({ text, label: stance }));
await fit(JOB_WEIGHTS, jobs);
await fit(STANCE_WEIGHTS, stances);
