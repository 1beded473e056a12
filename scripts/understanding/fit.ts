// Fits the shipped emotion and intent classifiers, and prints how they do on examples held out.
// Usage: npx tsx scripts/understanding/fit.ts DATA/emotion/goemotions-en.train.jsonl
import { readFileSync } from "node:fs";
import {
  crossValidate,
  type Example,
  type FitOptions,
  fitClassifier,
  saveClassifier,
} from "../../src/classify/index.js";
import { findCues, marksOf } from "../../src/conversations/understand/emotion-cues.js";
import { intentMarksOf } from "../../src/conversations/understand/intent-marks.js";
import { detectLanguage } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";
import { writtenExamples } from "./examples.js";

/** The public rows are forum comments in English, and half of the chat examples are neutral. */
const WEIGHTS = { public: 0.8, neutral: 0.6, chinese: 2 };
const OWN_CREDIT = "Fitted on Rapport's model-labelled examples in scripts/understanding";
const PUBLIC_CREDIT = "and on GoEmotions (Demszky et al. 2020, Apache-2.0)";

const [publicFile] = process.argv.slice(2);
if (!publicFile) throw new Error("Name the file of GoEmotions training rows.");
const embedder = (await cachedModels()).builtInEmbedder();

const embedded = async <Row extends { text: string }>(rows: Row[]) => {
  const vectors = await embedder.embed(
    rows.map(({ text }) => text),
    "bulk",
  );
  return rows.map((row, at) => ({ ...row, vector: vectors[at] }));
};

function emotionExample(row: Omit<Example, "label"> & { emotion: string }): Example {
  return { ...row, label: row.emotion, marks: marksOf(row.text, findCues(row.text)) };
}

async function ship(
  name: string,
  examples: Example[],
  { always = [], ...options }: FitOptions & { always?: Example[] },
): Promise<void> {
  const heldOut = await crossValidate(examples, { ...options, always });
  for (const head of ["embedding", "terms"] as const) {
    const right = heldOut.filter((row) => row[head].label === row.example.label).length;
    console.log(
      `${name}, ${head}: ${((100 * right) / heldOut.length).toFixed(1)}% of ${heldOut.length}`,
    );
  }
  const file = new URL(`../../src/conversations/understand/${name}.weights.json`, import.meta.url);
  const credit = always.length > 0 ? `${OWN_CREDIT}, ${PUBLIC_CREDIT}.` : `${OWN_CREDIT}.`;
  saveClassifier(file, await fitClassifier([...always, ...examples], options), credit);
}

const written = await embedded(writtenExamples());
const publicRows: { text: string; emotion: string }[] = readFileSync(publicFile, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const always = (await embedded(publicRows)).map((row) =>
  emotionExample({ ...row, weight: WEIGHTS.public }),
);

const emotions = written.map((row) => {
  const ofLabel = row.emotion === "neutral" ? WEIGHTS.neutral : 1;
  const ofLanguage = detectLanguage(row.text) === "zh" ? WEIGHTS.chinese : 1;
  return emotionExample({ ...row, weight: ofLabel * ofLanguage });
});
const intents = written.map((row) => ({
  ...row,
  label: row.intent,
  marks: intentMarksOf(row.text),
}));

const shared = { embedder: embedder.id };
await ship("emotion", emotions, { ...shared, embeddingScale: 0.6, cost: 4, minCount: 2, always });
await ship("intents", intents, { ...shared, embeddingScale: 1.4, cost: 5 });
