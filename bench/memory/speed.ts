import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Memory } from "../../src/memory/index.js";
import type { Models } from "../../src/models/types.js";
import type { Customer } from "../../src/store/index.js";
import { openScratch } from "./scratch.js";

const MESSAGES = 10_000;
const WARM_RUNS = 300;
const COLD_RUNS = 20;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Few words are common and most are rare, as in real text. */
const rankAmong = (size: number): number => Math.floor(size ** random());
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const LANGUAGES = {
  en: {
    text: (words: number) =>
      times(
        words,
        () =>
          `w${rankAmong(20_000)
            .toString(26)
            .replace(/\d/g, (digit) => "qrstuvwxyz".charAt(+digit))}`,
      ).join(" "),
    statement: "I like ",
  },
  zh: {
    text: (words: number) =>
      times(words * 1.5, () => String.fromCharCode(0x4e10 + rankAmong(3000))).join(""),
    statement: "我喜欢",
  },
};

/** Embedding is left out of these figures, so vectors are drawn at random. */
const embedder = {
  id: "random",
  embed: async (texts: string[]) =>
    texts.map(() => Float32Array.from({ length: 384 }, () => (random() - 0.5) * 0.177)),
};
const models = { embedder: () => embedder, chat: () => undefined, ready: async () => {} } as Models;

function transcript({ text, statement }: (typeof LANGUAGES)["en"]): string {
  const lines = times(MESSAGES, (index) => ({
    customer: "u1",
    id: index,
    conversation: Math.floor(index / 30),
    at: Date.UTC(2024, 0) + index * 3_600_000,
    role: index % 2 ? "agent" : "customer",
    text: index % 40 ? text(20) : `${statement}${text(2)}`,
  }));
  return lines.map((line) => JSON.stringify(line)).join("\n");
}

async function timeRecall(memory: Memory, customer: Customer, text: string): Promise<number> {
  const start = performance.now();
  await memory.recall(customer, { agent: "default", conversation: "now", text, exclude: [] });
  return performance.now() - start;
}

function percentiles(samples: number[]): string {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `p50 ${at(0.5)} ms, p95 ${at(0.95)} ms, longest ${at(1)} ms`;
}

for (const [name, language] of Object.entries(LANGUAGES)) {
  const { dataDir, store, customers, memory, restart, close } = await openScratch(models);
  const file = join(dataDir, "transcript.jsonl");
  writeFileSync(file, transcript(language));
  await memory.import(file);
  const customer = await customers.ensure("u1");

  const delay = monitorEventLoopDelay({ resolution: 1 });
  const cold: number[] = [];
  delay.enable();
  for (let run = 0; run < COLD_RUNS; run++) {
    await setTimeout(5);
    cold.push(await timeRecall(restart(), customer, language.text(10)));
  }
  await setTimeout(5);
  delay.disable();

  // As in a conversation, each recall first has to take in the turn before it.
  const warm: number[] = [];
  await timeRecall(memory, customer, language.text(10));
  for (let run = 0; run < WARM_RUNS; run++) {
    const text = language.text(10);
    warm.push(await timeRecall(memory, customer, text));
    const messages = [
      { id: `new${run}`, at: Date.now(), role: "customer", text, learn: true } as const,
    ];
    await store.write((tx) =>
      memory.record(tx, customer, { agent: "default", conversation: "now", messages }),
    );
    await setImmediate();
  }
  const [p99, most] = [delay.percentile(99), delay.max].map((time) => (time / 1e6).toFixed(0));
  console.log(`${name}: warm ${percentiles(warm)}; cold ${percentiles(cold)}`);
  console.log(`${name}: event-loop delay during cold loads p99 ${p99} ms, longest ${most} ms`);
  await close();
}
