// Eight independent steps whose tool takes one second, from request to stored result.
// npx tsx bench/tasks/parallel.ts
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { openApp } from "../../src/app.js";
import { type ChatModel, NO_USAGE } from "../../src/models/index.js";
import { defineTool } from "../../src/tools/index.js";

const RUNS = 7;

/** Answers at once, so that what is measured is the engine. */
const chat: ChatModel = {
  name: "instant",
  nativeTools: true,
  async generate({ messages }) {
    const toolCalls = messages.length === 1 ? [{ id: "call", name: "wait", input: {} }] : [];
    return { text: "Waited.", toolCalls, truncated: false, usage: NO_USAGE, model: "instant" };
  },
  object: () => Promise.reject(new Error("A ready plan needs no structured answer.")),
};

const dir = await mkdtemp(join(tmpdir(), "rapport-bench-"));
const settings = { models: { embedding: { provider: "none" } }, tasks: { learn: false } };
await writeFile(join(dir, "rapport.yaml"), JSON.stringify(settings));
const app = await openApp({ dir, models: { chat } });
app.toolbox.register(
  defineTool({
    name: "wait",
    manual: { purpose: "Takes a second.", errors: [] },
    schema: z.object({}),
    risk: "read",
    run: () => sleep(1000, "A second has passed."),
  }),
);

const steps = [..."abcdefgh"].map((id) => ({ id, do: "Wait", tools: ["wait"] }));
const times: number[] = [];
const cpuBefore = process.cpuUsage();
for (let run = 0; run < RUNS; run++) {
  const began = performance.now();
  const { id } = await app.tasks.start({ goal: "Wait", plan: { steps } });
  const { status, score } = await app.tasks.run(id);
  if (status !== "done" || score?.calls !== steps.length) throw new Error(`It ended as ${status}.`);
  times.push(Math.round(performance.now() - began));
}
const { user, system } = process.cpuUsage(cpuBefore);
await app.close();
await rm(dir, { recursive: true });

times.sort((a, b) => a - b);
console.log(`median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms, of ${RUNS} runs`);
console.log(`${Math.round((user + system) / 1000 / RUNS)} ms of processor time a run`);
