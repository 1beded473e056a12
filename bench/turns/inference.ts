// Indexing and turns with the default local models, against the bare inference that they need,
// and against reranking six passages every time. Each folder has docs.jsonl and questions.jsonl.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import type { App } from "../../src/app.js";
import { built } from "../support/built.js";
import { percentile, rounded, timed } from "../support/figures.js";
import { hotelWorkspace, openApp, scratchFolder, stubChat } from "../support/hotel.js";
import { startStub } from "../support/stub.js";
import { bareTimeOf } from "./bare-models.js";

const WARM_UP_TURNS = 40;

const { readQuestions } =
  await built<typeof import("../../src/evals/knowledge.js")>("evals/knowledge.js");
const { values, positionals: folders } = parseArgs({
  options: { questions: { type: "string", default: "60" } },
  allowPositionals: true,
});
const stub = await startStub();
let customers = 0;

async function open(dir: string, reranking: "auto" | "always", scratchDir: string): Promise<App> {
  await hotelWorkspace(dir, { models: { chat: stubChat(stub.url) }, knowledge: { reranking } });
  const app = await openApp({ dir, scratchDir });
  await app.models.ready();
  return app;
}

function ask({ conversations }: App, text: string): Promise<unknown> {
  return conversations.delivery.send({ customer: `c${customers++}`, text });
}

async function measure(folder: string) {
  const data = scratchFolder();
  const usual = await open(scratchFolder(), "auto", data);
  const always = await open(scratchFolder(), "always", data);
  const indexing = await bareTimeOf(async () => {
    await usual.knowledge.add([join(folder, "docs.jsonl")]);
    await usual.knowledge.embedAll();
  });

  const questions = (await readQuestions(folder)).map(({ text }) => text);
  for (const text of questions.splice(0, WARM_UP_TURNS)) await ask(usual, text);
  const turns = [];
  for (const text of questions.slice(0, Number(values.questions))) {
    const turn = await bareTimeOf(() => ask(usual, text));
    turns.push({ ...turn, alwaysMs: await timed(() => ask(always, text)) });
  }
  await Promise.all([usual.close(), always.close()]);
  return { indexing, turns };
}

function figuresOf(results: Awaited<ReturnType<typeof measure>>[]) {
  const turns = results.flatMap((result) => result.turns);
  const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
  const overBare = (all: { ms: number; bareMs: number }[]): number =>
    rounded(sum(all.map(({ ms }) => ms)) / sum(all.map(({ bareMs }) => bareMs)), 2);
  const median = percentile(
    turns.map(({ ms }) => ms),
    0.5,
  );
  const alwaysMedian = percentile(
    turns.map(({ alwaysMs }) => alwaysMs),
    0.5,
  );
  return {
    "indexing s": rounded(sum(results.map(({ indexing }) => indexing.ms)) / 1000),
    "indexing / bare": overBare(results.map(({ indexing }) => indexing)),
    "turns / bare": overBare(turns),
    "median turn ms": rounded(median),
    "its bare ms": rounded(
      percentile(
        turns.map(({ bareMs }) => bareMs),
        0.5,
      ),
    ),
    "always ms": rounded(alwaysMedian),
    "always / median": rounded(alwaysMedian / median),
  };
}

const results = new Map<string, Awaited<ReturnType<typeof measure>>>();
for (const folder of folders) results.set(basename(folder), await measure(folder));
console.table({
  ...Object.fromEntries([...results].map(([name, result]) => [name, figuresOf([result])])),
  together: figuresOf([...results.values()]),
});
stub.stop();
