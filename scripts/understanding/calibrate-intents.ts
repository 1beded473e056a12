// Fits the `embedding` formula of src/classify/few-shot-confidence.ts, and scores each set by
// formulas that were fitted on other rows than those scored (five-fold).
//   npx tsx scripts/understanding/calibrate-intents.ts DATA/intents/*
import { basename, join } from "node:path";
import { z } from "zod";
import {
  CALIBRATION,
  confidenceOf,
  type Formula,
  type Similarities,
} from "../../src/classify/few-shot-confidence.js";
import { fitIntents } from "../../src/conversations/understand/intents.js";
import { percent, readRows } from "../../src/evals/rows.js";
import { cachedModels } from "../cached-models.js";
import { fitLogistic } from "../logistic.js";

const FOLDS = 5;
const DECAY = 3e-4;
/** A team often declares far less than a benchmark does. */
const CUTS = [
  { labels: 1, examples: 2, times: 8 },
  { labels: 3, examples: 3, times: 5 },
  { labels: 8, examples: 5, times: 3 },
];
/** A cut-down set is asked one in so many of the messages that belong to none of its intents. */
const OTHERS_STEP = 10;

interface Outcome {
  fold: number;
  isInScope: boolean;
  isRight: boolean;
  evidence: Similarities;
}

const embedder = (await cachedModels()).builtInEmbedder();
const intentRow = z.object({ text: z.string(), intent: z.string().nullable() });

async function messagesIn(file: string) {
  const rows = await readRows(file, intentRow, "{text, intent}");
  const vectors = await embedder.embed(rows.map(({ text }) => text));
  return rows.map(({ text, intent }, at) => ({
    text,
    label: intent ?? "",
    vector: vectors[at],
    at,
  }));
}

type Message = Awaited<ReturnType<typeof messagesIn>>[number];

async function outcomesOf(examples: Message[], messages: Message[]): Promise<Outcome[]> {
  const labels = new Set(examples.map(({ label }) => label));
  const examplesOf = (name: string): string[] =>
    examples.filter(({ label }) => label === name).map(({ text }) => text);
  const intents = Object.fromEntries(
    [...labels].map((name) => [name, { examples: examplesOf(name) }]),
  );
  const fewShot = await fitIntents(intents, embedder);
  return messages.map((message) => {
    const { prediction, evidence } = fewShot.weigh(message);
    const isRight = prediction.label === message.label;
    return { fold: message.at % FOLDS, isInScope: labels.has(message.label), isRight, evidence };
  });
}

async function cutDown(examples: Message[], messages: Message[]): Promise<Outcome[]> {
  const all = [...new Set(examples.map(({ label }) => label))];
  const outcomes: Outcome[] = [];
  for (const cut of CUTS) {
    const step = Math.floor(all.length / cut.labels);
    for (let time = 0; time < cut.times; time++) {
      const labels = all.filter((_, at) => (at + 7 * time) % step === 0).slice(0, cut.labels);
      const few = labels.flatMap((label) =>
        examples.filter((example) => example.label === label).slice(0, cut.examples),
      );
      const asked = messages.filter(
        ({ label, at }) => labels.includes(label) || (at + time) % OTHERS_STEP === 0,
      );
      outcomes.push(...(await outcomesOf(few, asked)));
    }
  }
  return outcomes;
}

const signals = Object.keys(CALIBRATION.embedding).slice(1) as (keyof Similarities)[];

/** Each set counts the same, and within it so do the messages in scope and the others. */
function fit(sets: Outcome[][]): Formula {
  const cases = sets.flatMap((outcomes) => {
    const inScope = outcomes.filter(({ isInScope }) => isInScope).length;
    return outcomes
      .filter(({ isInScope, isRight }) => isRight || !isInScope)
      .map(({ evidence, isRight }) => ({
        values: [1, ...signals.map((name) => evidence[name])],
        isTrue: isRight,
        weight: 1 / (isRight ? inScope : outcomes.length - inScope),
      }));
  });
  const [bias = 0, ...weights] = fitLogistic(cases, DECAY).map((value) => Number(value.toFixed(2)));
  return { bias, ...Object.fromEntries(signals.map((name, at) => [name, weights[at]])) };
}

function rates(outcomes: Outcome[], formulaFor: (fold: number) => Formula) {
  const isTaken = ({ evidence, fold }: Outcome) => confidenceOf(evidence, formulaFor(fold)) >= 0.5;
  const own = outcomes.filter(({ isInScope }) => isInScope);
  const others = outcomes.filter(({ isInScope }) => !isInScope);
  const inscope = percent(own, (outcome) => outcome.isRight && isTaken(outcome)) ?? 0;
  const outofscope = percent(others, (outcome) => !isTaken(outcome)) ?? 0;
  return { inscope, outofscope, balanced: Number(((inscope + outofscope) / 2).toFixed(1)) };
}

const sets = new Map<string, Outcome[]>();
for (const folder of process.argv.slice(2)) {
  const examples = await messagesIn(join(folder, "examples.jsonl"));
  const messages = await messagesIn(join(folder, "test.jsonl"));
  sets.set(basename(folder), await outcomesOf(examples, messages));
  sets.set(`${basename(folder)}, cut down`, await cutDown(examples, messages));
}
const all = [...sets.values()];
const without = Array.from({ length: FOLDS }, (_, fold) =>
  fit(all.map((outcomes) => outcomes.filter((outcome) => outcome.fold !== fold))),
);
console.table(
  [...sets].map(([set, outcomes]) => ({
    set,
    ...rates(outcomes, (fold) => without[fold] as Formula),
    shipped: rates(outcomes, () => CALIBRATION.embedding).balanced,
  })),
);
console.log(fit(all));
