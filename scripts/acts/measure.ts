// The shipped classifiers on labelled messages, with the embedding and from terms alone.
// npx tsx scripts/acts/measure.ts evals/acts-blind.jsonl
import { readActs } from "../../src/conversations/acts/index.js";
import { fold } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";
import { writtenExamples } from "./examples.js";
import { actFigures, falseYeses, type Judged, readMessages } from "./figures.js";
import { writtenReplies } from "./replies.js";

const file = process.argv[2];
if (!file) throw new Error("Give a file of labelled messages as the first argument.");
const messages = await readMessages(file);

const bare = (text: string): string => fold(text).replace(/[\s\p{P}]/gu, "");
const examples = new Set([...writtenExamples(), ...writtenReplies()].map(({ text }) => bare(text)));

function report(title: string, rows: Judged[]): void {
  console.log(`${title}: ${rows.length}, by ${rows[0]?.read.by}`, falseYeses(rows));
  console.table(actFigures(rows));
}

for (const embedder of [(await cachedModels()).builtInEmbedder(), undefined]) {
  const judged: Judged[] = [];
  for (const message of messages) {
    judged.push({ ...message, read: await readActs(message, embedder) });
  }
  // Any writer hits on "no thanks", so short messages recur even in a blind set.
  const unseen = judged.filter(({ text }) => !examples.has(bare(text)));
  report("All messages", judged);
  report("Messages that no example repeats", unseen);
}
