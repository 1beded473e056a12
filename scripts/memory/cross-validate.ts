// recall10 for each customer under ranking weights that were tuned, from zero, on the others.
//   npx tsx scripts/memory/cross-validate.ts WORKSPACE DATA/memory/locomo
import { join } from "node:path";
import { withScratchApp } from "../../src/app/scratch.js";
import type { App } from "../../src/app.js";
import { readQuestions } from "../../src/evals/memory.js";
import { SCALE, WEIGHTS } from "../../src/memory/search/rank-messages.js";
import { cachedModels } from "../cached-models.js";
import { minimise } from "../minimise.js";

type Question = Awaited<ReturnType<typeof readQuestions>>[number];
type Studied = Question & { signals: Map<string, number[]> };

const [dir = ".", folder = ""] = process.argv.slice(2);
const names = Object.keys(WEIGHTS);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

async function search(app: App, { customer, text }: Question, weights: number[], top: number) {
  Object.assign(WEIGHTS, Object.fromEntries(names.map((name, index) => [name, weights[index]])));
  return app.memory.search(await app.customers.ensure(customer), text, { top, kind: "message" });
}

/** Searching with one signal switched on gives that signal, by the product's own code. */
async function study(app: App, question: Question): Promise<Studied> {
  const signals = new Map<string, number[]>();
  for (const [index, name] of names.entries()) {
    const alone = names.map((other) => Number(other === name));
    for (const { id, score } of await search(app, question, alone, 1000)) {
      signals.set(id, (signals.get(id) ?? names.map(() => 0)).with(index, score / SCALE));
    }
  }
  return { ...question, signals };
}

/** The slope of the log loss of picking an evidence message out of all the customer's messages. */
function slopeOf(questions: Studied[], weights: number[]): number[] {
  const slope = weights.map((weight) => weight * 0.3);
  const add = (signals: number[], share: number): void => {
    for (let index = 0; index < slope.length; index++) slope[index] += share * signals[index];
  };
  for (const { signals, evidence } of questions) {
    const gold = evidence.flatMap((id) => (signals.has(id) ? [signals.get(id) ?? []] : []));
    if (gold.length === 0) continue;
    const rows = [...signals.values()];
    const odds = rows.map((row) =>
      Math.exp(row.reduce((total, value, at) => total + value * weights[at], 0)),
    );
    const all = sum(odds);
    for (const [at, row] of rows.entries()) add(row, odds[at] / all);
    for (const row of gold) add(row, -1 / gold.length);
  }
  return slope;
}

const embedder = (await cachedModels()).builtInEmbedder();
await withScratchApp({ dir, models: { embedder } }, async (app) => {
  await app.models.ready();
  await app.memory.import(join(folder, "turns.jsonl"));
  const questions: Studied[] = [];
  for (const question of await readQuestions(folder)) questions.push(await study(app, question));
  const found: number[] = [];
  for (const customer of new Set(questions.map((question) => question.customer))) {
    const others = questions.filter((question) => question.customer !== customer);
    const weights = minimise(names.length, 60, (at) => slopeOf(others, at));
    for (const question of questions.filter((each) => each.customer === customer)) {
      const hits = await search(app, question, weights, 10);
      found.push(
        hits.filter(({ id }) => question.evidence.includes(id)).length / question.evidence.length,
      );
    }
    console.log(`without ${customer}: ${weights.map((weight) => weight.toFixed(1)).join(" ")}`);
  }
  console.log(`recall10 ${((100 * sum(found)) / found.length).toFixed(1)}`);
});
