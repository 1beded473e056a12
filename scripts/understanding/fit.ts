// Fits the shipped emotion and intent classifiers, and prints how intents do on examples held out.
// Usage: npx tsx scripts/understanding/fit.ts DATA/emotion/goemotions-en.train.jsonl
import { z } from "zod";
import { crossValidate, fitClassifier, saveClassifier } from "../../src/classify/index.js";
import type { Label } from "../../src/conversations/acts/types.js";
import { describeFeeling } from "../../src/conversations/understand/emotion-cues.js";
import { intentMarksOf } from "../../src/conversations/understand/intent-marks.js";
import { percent, readRows } from "../../src/evals/rows.js";
import { detectLanguage } from "../../src/text/index.js";
import { writtenExamples as actExamples } from "../acts/examples.js";
import { cachedModels } from "../cached-models.js";
import { writtenExamples } from "./examples.js";

/** The public rows are all in English, and half of the chat examples are neutral. */
const WEIGHTS = { public: 2, neutral: 0.6, plainTalk: 0.05, chinese: 1.5, chinesePlainTalk: 0.15 };
/** Examples of these acts show how ordinary business is worded, which is with no feeling. */
const PLAIN_ACTS: Label[] = ["asks", "keyword", "requests", "corrects"];
const OWN_CREDIT = "Fitted on Rapport's model-labelled examples";
const PUBLIC_CREDIT = "and on GoEmotions (Demszky et al. 2020, Apache-2.0)";

const [publicFile] = process.argv.slice(2);
if (!publicFile) throw new Error("Name the file of GoEmotions training rows.");
const embedder = (await cachedModels()).builtInEmbedder();

async function embedded<Row extends { text: string }>(rows: Row[]) {
  const texts = rows.map(({ text }) => text);
  const vectors = await embedder.embed(texts, "bulk");
  return rows.map((row, at) => ({ ...row, vector: vectors[at] }));
}

function weightsFile(name: string): URL {
  return new URL(`../../src/conversations/understand/${name}.weights.json`, import.meta.url);
}

async function shipEmotion(file: string): Promise<void> {
  const publicRow = z.object({ text: z.string(), emotion: z.string() });
  const written = writtenExamples().map((row) => {
    const ofLabel = row.emotion === "neutral" ? WEIGHTS.neutral : 1;
    return { ...row, weight: ofLabel * (detectLanguage(row.text) === "zh" ? WEIGHTS.chinese : 1) };
  });
  const plainTalk = actExamples()
    .filter(({ labels }) => labels.length > 0 && labels.every((act) => PLAIN_ACTS.includes(act)))
    .map(({ text, language }) => ({
      text,
      emotion: "neutral",
      weight: language === "zh" ? WEIGHTS.chinesePlainTalk : WEIGHTS.plainTalk,
    }));
  const publicRows = await readRows(file, publicRow, "{text, emotion}");
  const rows = [
    ...publicRows.map((row) => ({ ...row, weight: WEIGHTS.public })),
    ...written,
    ...plainTalk,
  ];
  const examples = await embedded(
    rows.map((row) => ({ ...row, label: row.emotion, ...describeFeeling(row.text) })),
  );
  const options = { embedder: embedder.id, embeddingScale: 0.6, cost: 4, minCount: 2 };
  const classifier = await fitClassifier(examples, options);
  saveClassifier(weightsFile("emotion"), classifier, `${OWN_CREDIT}, ${PUBLIC_CREDIT}.`);
}

async function shipIntents(): Promise<void> {
  const examples = await embedded(
    writtenExamples().map((row) => ({ ...row, label: row.intent, marks: intentMarksOf(row.text) })),
  );
  const options = { embedder: embedder.id, embeddingScale: 1.4, cost: 5 };
  const heldOut = await crossValidate(examples, options);
  for (const head of ["embedding", "terms"] as const) {
    const right = percent(heldOut, (row) => row[head].label === row.example.label);
    console.log(`Built-in intents, ${head}: ${right}% of ${heldOut.length}`);
  }
  saveClassifier(weightsFile("intents"), await fitClassifier(examples, options), `${OWN_CREDIT}.`);
}

await shipEmotion(publicFile);
await shipIntents();
