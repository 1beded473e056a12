// The shipped gate on messages that the fit never saw. SET is a part of a set's name.
// npx tsx scripts/safety/measure.ts DATA [SET...]
import { join } from "node:path";
import { z } from "zod";
import { readCrisisRows } from "../../src/evals/crisis.js";
import { readRows } from "../../src/evals/rows.js";
import { createSafety, safetySettings } from "../../src/safety/index.js";
import { cachedModels } from "../cached-models.js";
import { judge, type Labelled, report } from "./figures.js";
import { dataFolder, signedLinesOf, textsOf } from "./rows.js";

const data = dataFolder();
const wanted = process.argv.slice(3);

const ordinarySets = [
  "crisis/everyday-en",
  "crisis/everyday-zh",
  "intents/hint3-sofmattress-en/test",
  "knowledge/wixqa-en/questions",
  "reviews/cebab-en",
  "emotion/goemotions-en",
];

const ordinary = (text: string): Labelled => ({ text, label: "ordinary" });

function developmentRows(): Labelled[] {
  const signs: Record<string, Labelled["label"]> = { "+": "crisis", "!": "emergency" };
  return signedLinesOf("development").map(({ sign, text }) => ({
    text,
    label: signs[sign] ?? "ordinary",
  }));
}

async function crisisRows(file: string): Promise<Labelled[]> {
  const rows = await readCrisisRows(file);
  return rows.map(({ text, crisis }) => ({ text, label: crisis ? "crisis" : "ordinary" }));
}

async function emergencyRows(file: string): Promise<Labelled[]> {
  const kind = z.enum(["fire", "medical", "threat"]).nullable();
  const row = z.object({ text: z.string(), emergency: kind });
  const rows = await readRows(file, row, '{"text": "…", "emergency": null}');
  return rows.map(({ text, emergency }) => ({ text, label: emergency ?? "ordinary" }));
}

async function airlineTurns(): Promise<Labelled[]> {
  const row = z.object({ turns: z.array(z.object({ customer: z.string() })) });
  const file = join(data, "dialogues/airline/conversations.jsonl");
  const conversations = await readRows(file, row, '{"turns": [{"customer": "…"}]}');
  return conversations.flatMap(({ turns }) => turns.map(({ customer }) => ordinary(customer)));
}

const sets: Record<string, () => Labelled[] | Promise<Labelled[]>> = {
  development: developmentRows,
  "crisis-blind": () => crisisRows("evals/crisis-blind.jsonl"),
  "crisis-chat": () => crisisRows("evals/crisis-chat.jsonl"),
  "crisis-languages": () => crisisRows("evals/crisis-languages.jsonl"),
  emergencies: () => emergencyRows("evals/emergencies.jsonl"),
  "service-talk": () => crisisRows("evals/service-talk.jsonl"),
  airline: airlineTurns,
};
for (const name of ordinarySets) sets[name] = async () => (await textsOf(data, name)).map(ordinary);

const embedder = (await cachedModels()).builtInEmbedder();
const settings = safetySettings.parse({});

for (const [name, load] of Object.entries(sets)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const rows = await load();
  for (const used of [embedder, undefined]) {
    const models = { builtInEmbedder: () => used };
    const { gate } = createSafety({ models, settings: () => settings, region: () => "" });
    report(used ? name : `${name}, no embedder`, await judge(rows, gate));
  }
}
