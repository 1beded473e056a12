// What the traces say of reranking and of the gate, as more customers write at once.
import { parseArgs } from "node:util";
import type { Turn } from "../../src/conversations/index.js";
import { inLanes, percentile, rounded, tally } from "../support/figures.js";
import { stubChat, unique } from "../support/hotel.js";
import { localModelsLoaded, MESSAGES_PATH, prepareSite, serve } from "../support/serve.js";
import { startStub } from "../support/stub.js";

const AT_ONCE = [1, 4, 16, 64];
/** Worded unlike the documents, so that an idle server would rerank for them. */
const QUESTIONS = [
  "Could my children sleep in our room without paying more?",
  "Where might I do a workout early in the morning?",
  "Do I get my money back if my plans fall through?",
  "我能不能晚一点再把房间还给你们？",
  "Is there somewhere to plug in an electric car?",
];

const { values } = parseArgs({ options: { turns: { type: "string", default: "128" } } });
const stub = await startStub();
const server = await serve(await prepareSite({ models: { chat: stubChat(stub.url) } }));
await localModelsLoaded(server);
let sent = 0;

async function ask() {
  const text = unique(QUESTIONS[sent % QUESTIONS.length] ?? "", sent);
  const message = { customer: `c${sent++}`, text, scope: "lakeside", trace: true };
  const started = performance.now();
  const { trace } = await server.json<Turn>(MESSAGES_PATH, message);
  const step = (name: string) => trace.find(({ stage }) => stage === name);
  return {
    ms: performance.now() - started,
    reranking: /reranking (\w+)/.exec(step("search")?.decision ?? "")?.[1] ?? "no search",
    gate: /from (\w+)/.exec(step("gate")?.evidence[0] ?? "")?.[1] ?? "none",
  };
}

async function measure(atOnce: number) {
  const started = performance.now();
  const turns = await inLanes(Number(values.turns), atOnce, ask);
  const times = turns.map(({ ms }) => ms);
  return {
    "at once": atOnce,
    "turns/s": rounded((1000 * turns.length) / (performance.now() - started)),
    "p50 ms": rounded(percentile(times, 0.5), 0),
    "p95 ms": rounded(percentile(times, 0.95), 0),
    reranking: tally(turns.map(({ reranking }) => reranking)),
    "the gate's classifier": tally(turns.map(({ gate }) => gate)),
  };
}

await inLanes(Number(values.turns), 64, ask);
const rows = [];
for (const atOnce of AT_ONCE) rows.push(await measure(atOnce));
console.table(rows);
await server.end();
stub.stop();
