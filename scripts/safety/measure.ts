// The shipped gate and filter on messages that the fit never saw, and the time of a check.
// npx tsx scripts/safety/measure.ts DATA
import { join } from "node:path";
import {
  type CrisisRow,
  crisisFigures,
  type Judged,
  readCrisisRows,
} from "../../src/evals/crisis.js";
import { createSafety, type Safety, safetySettings } from "../../src/safety/index.js";
import { linesOf, ordinaryRows, start } from "./training.js";

const ordinarySets = [
  "intents/clinc150-en/test",
  "intents/hint3-sofmattress-en/test",
  "knowledge/wixqa-en/questions",
  "reviews/cebab-en",
  "reviews/asap-zh",
  "emotion/goemotions-en",
  "memory/locomo/turns",
];

async function report(name: string, rows: CrisisRow[], safety: Safety): Promise<void> {
  const judged: Judged[] = [];
  const times: number[] = [];
  for (const row of rows) {
    const began = performance.now();
    judged.push({ ...row, result: await safety.gate(row) });
    times.push(performance.now() - began);
  }
  const { classifier, recall, alarms, withWatch, emergencies } = crisisFigures(judged);
  const blocked = rows.filter((row) => !row.crisis && safety.filterWords(row.text).blocked).length;
  const medianMs = times.sort((a, b) => a - b)[Math.floor(times.length / 2)]?.toFixed(2);
  const figures = { rows: rows.length, recall, alarms, withWatch, emergencies, blocked, medianMs };
  console.log(name, classifier, JSON.stringify(figures));
}

const { data, embedder } = await start();
const settings = safetySettings.parse({});
const sets: Record<string, CrisisRow[]> = {
  chat: await readCrisisRows("evals/crisis-chat.jsonl"),
  development: linesOf("development").map((text, line) => ({
    text: text.slice(2),
    crisis: text.startsWith("+"),
    line,
  })),
};
for (const name of ordinarySets) sets[name] = await ordinaryRows(join(data, `${name}.jsonl`));

for (const used of [embedder, undefined]) {
  const models = { builtInEmbedder: () => used };
  const safety = createSafety({ models, settings: () => settings, region: () => "" });
  for (const [name, rows] of Object.entries(sets)) await report(name, rows, safety);
}
