// Fits the readers of harm, bare verdicts and common matters: npx tsx scripts/reviews/fit-readers.ts DATA/reviews
import { join } from "node:path";
import {
  crossValidate,
  type Example,
  fitClassifier,
  saveClassifier,
} from "../../src/classify/index.js";
import { FLAGS_FROM, HARM_FILE, harmMarks } from "../../src/reviews/analyse/harm.js";
import { LABEL_SEPARATOR, MATTERS_FILE } from "../../src/reviews/analyse/matters.js";
import { VERDICT_FILE } from "../../src/reviews/analyse/verdicts.js";
import { SIDES } from "../../src/reviews/types.js";
import { cachedModels } from "../cached-models.js";
import { tradeTalk } from "../trade-talk.js";
import { examplesIn, publicRows } from "./training.js";

const WRITTEN = "Fitted on model-labelled examples";
const PUBLIC = "CEBaB (Abraham et al. 2022, CC BY 4.0) and ASAP (Bu et al. 2021, Apache-2.0)";
/** Restaurant reviews and questions to shops have no label for harm, and a few of them tell of it. */
const WEIGHT = { harm: 1.5, public: 0.25 };

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder with cebab-en.train.jsonl and asap-zh.jsonl.");
const embedder = (await cachedModels()).builtInEmbedder();
const options = { embedder: embedder.id, cost: 10, embeddingScale: 1.5, minCount: 2 };
/** The embedder alone puts any vivid mishap near an injury, so terms count for more. */
const harmOptions = { ...options, embeddingScale: 0.8 };

async function labelled(label: string, rows: { text: string }[], weight = 1): Promise<Example[]> {
  const vectors = await embedder.embed(rows.map(({ text }) => text));
  return rows.map(({ text }, at) => ({ text, label, weight, vector: vectors[at] }));
}

const marked = (examples: Example[]): Example[] =>
  examples.map((example) => ({ ...example, marks: harmMarks(example.text) }));

async function printHeldOut(written: Example[], always: Example[]): Promise<void> {
  const held = await crossValidate(written, { ...harmOptions, always });
  for (const head of ["embedding", "terms"] as const) {
    for (const label of ["harm", "harmless"]) {
      const rows = held.filter(({ example }) => example.label === label);
      const flagged = rows.filter((row) => (row[head].probabilities.harm ?? 0) >= FLAGS_FROM[head]);
      console.log(`${head}: ${flagged.length} of ${rows.length} ${label} examples flagged`);
    }
  }
}

const harms = examplesIn("harm.en", "harm.zh", "harm-stories.en", "harm-stories.zh");
const trades = examplesIn("trades.en", "trades.zh");
const verdicts = examplesIn("verdicts");
const english = await publicRows(join(folder, "cebab-en.train.jsonl"));
const chinese = await publicRows(join(folder, "asap-zh.jsonl"));
const restaurants = [english, chinese].flatMap((rows) =>
  rows.flatMap(({ pieces }) => pieces).filter((_, at) => at % 4 === 0),
);

const questions = tradeTalk().flatMap((text, at) => (at % 6 === 0 ? { text } : []));

const written = marked([
  ...(await labelled("harm", harms, WEIGHT.harm)),
  ...(await labelled("harmless", [
    ...trades,
    ...verdicts,
    ...examplesIn("reviews.en", "reviews.zh", "harmless", "faults", "praises"),
  ])),
]);
const everyday = marked(await labelled("harmless", [...restaurants, ...questions], WEIGHT.public));
await printHeldOut(written, everyday);
const harm = await fitClassifier([...written, ...everyday], harmOptions);
saveClassifier(HARM_FILE, harm, `${WRITTEN}, ${PUBLIC}.`);

const bare = [
  ...(await labelled("verdict", verdicts, 1.5)),
  ...(await labelled("particular", trades)),
];
saveClassifier(VERDICT_FILE, await fitClassifier(bare, options), `${WRITTEN}.`);

const matters: Example[] = [];
for (const side of SIDES) {
  for (const { heading, text } of examplesIn(`${side}s`)) {
    matters.push(...(await labelled([side, heading].join(LABEL_SEPARATOR), [{ text }])));
  }
}
saveClassifier(MATTERS_FILE, await fitClassifier(matters, { ...options, cost: 3 }), `${WRITTEN}.`);
