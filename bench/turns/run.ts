// The cost of a turn around the model, for Rapport and its peers. See docs/performance.md.
import { parseArgs } from "node:util";
import { percentile } from "../support/figures.js";
import { MESSAGES, scratchFolder, unique } from "../support/hotel.js";
import { type Stub, startStub } from "../support/stub.js";
import type { Contender, Session } from "./contender.js";

process.env.MASTRA_TELEMETRY_DISABLED = "1";
process.env.LANGSMITH_TRACING = "false";

const CONVERSATIONS = 32;
const WARM_UP_CONVERSATIONS = 16;

const CONTENDERS: Record<string, () => Promise<Contender>> = {
  "rapport-none": async () => (await import("./rapport.js")).rapport("none"),
  langgraph: async () => (await import("./langgraph.js")).langGraph,
  "mastra-history": async () => (await import("./mastra.js")).mastra({ semanticRecall: false }),
  "rapport-stub": async () => (await import("./rapport.js")).rapport("stub"),
  "mastra-recall": async () => (await import("./mastra.js")).mastra({ semanticRecall: true }),
  "rapport-default": async () => (await import("./rapport.js")).rapport("local"),
};

let customers = 0;

async function converse(session: Session, conversations: number, atOnce: number) {
  const times: number[] = [];
  let left = conversations;
  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  const lane = async (): Promise<void> => {
    while (left-- > 0) {
      const customer = customers++;
      for (const text of MESSAGES) {
        const sent = performance.now();
        if (!(await session.turn(`c${customer}`, unique(text, customer))))
          throw new Error("No reply");
        times.push(performance.now() - sent);
      }
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  await session.settle?.();
  const perSecond = (1000 * times.length) / (performance.now() - started);
  const { user, system } = process.cpuUsage(cpuBefore);
  return { times, perSecond, cpuMs: (user + system) / 1000 / times.length };
}

async function measure(contender: Contender, stub: Stub) {
  const session = await contender({ url: stub.url, dir: scratchFolder() });
  await converse(session, WARM_UP_CONVERSATIONS, 4);
  const before = await stub.calls();
  const alone = await converse(session, CONVERSATIONS, 1);
  const together = await converse(session, CONVERSATIONS, CONVERSATIONS);
  const after = await stub.calls();
  await session.close();
  const turns = alone.times.length + together.times.length;
  return {
    "p50 ms": percentile(alone.times, 0.5),
    "p95 ms": percentile(alone.times, 0.95),
    "turns/s at 1": alone.perSecond,
    "turns/s at 32": together.perSecond,
    "CPU ms at 1": alone.cpuMs,
    "CPU ms at 32": together.cpuMs,
    "chat calls a turn": (after.chat - before.chat) / turns,
    "embedding calls a turn": (after.embeddings - before.embeddings) / turns,
  };
}

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const chosen = Object.entries(CONTENDERS).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
);
const stub = await startStub();
const rounds = new Map<string, Record<string, number>[]>();
// Contenders take turns, so that a slow spell of the machine falls on all of them.
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, load] of chosen) {
    rounds.set(name, [...(rounds.get(name) ?? []), await measure(await load(), stub)]);
  }
}
stub.stop();

function medians(results: Record<string, number>[]): Record<string, number> {
  const median = (column: string): number =>
    percentile(
      results.map((result) => result[column] ?? 0),
      0.5,
    );
  return Object.fromEntries(
    Object.keys(results[0] ?? {}).map((column) => [column, Number(median(column).toFixed(1))]),
  );
}

console.log(`Node ${process.version}, the median of ${values.rounds} rounds`);
console.table(Object.fromEntries([...rounds].map(([name, results]) => [name, medians(results)])));
