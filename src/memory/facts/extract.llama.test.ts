import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { startLlama } from "../../../testing/llama.js";
import { evaluateWrites } from "../../evals/memory-writes.js";

const SAMPLE = fileURLToPath(new URL("../../../evals/memory-writes-small.jsonl", import.meta.url));

it("lets a weak model store only the customer's own words", async () => {
  const llama = await startLlama();
  onTestFinished(() => llama.stop());
  const app = await openTestApp({
    files: { "rapport.yaml": JSON.stringify({ models: llama.models }) },
  });
  const figures = await evaluateWrites(app, SAMPLE);
  const failed = await app.jobs.failed();

  const facts = [];
  for (const { id } of (await app.customers.list()).customers) {
    const kept = await app.memory.hooks.export(await app.customers.require(id));
    for (const fact of kept.facts) {
      const source = kept.messages.find((message) => message.id === fact.messageId);
      expect(source.text.toLowerCase()).toContain(fact.quote.toLowerCase().replace(/\W+$/, ""));
      facts.push(`${fact.by}: ${fact.text}`);
    }
  }
  console.log(JSON.stringify({ ...figures, facts, failed: failed.map(({ error }) => error) }));
  expect(facts.length).toBeGreaterThan(0);
  expect(figures.wrongReplacements.percent).toBe(0);
});
