// The shipped classifier on labelled messages that the fit never saw, by both of its heads.
// npx tsx scripts/acts/measure.ts evals/acts.jsonl
import { readActs } from "../../src/conversations/acts/index.js";
import { cachedModels } from "../cached-models.js";
import { actFigures, falseYeses, type Judged, readMessages } from "./figures.js";

const file = process.argv[2];
if (!file) throw new Error("Give a file of labelled messages as the first argument.");
const messages = await readMessages(file);

for (const embedder of [(await cachedModels()).builtInEmbedder(), undefined]) {
  const judged: Judged[] = [];
  for (const message of messages) {
    judged.push({ ...message, read: await readActs(message, embedder) });
  }
  console.log(`${judged.length} messages, by ${judged[0]?.read.by}`, falseYeses(judged));
  console.table(actFigures(judged));
}
