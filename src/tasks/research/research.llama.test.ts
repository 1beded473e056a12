import { expect, it, onTestFinished } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { startLlama } from "../../../testing/llama.js";
import { startMarket } from "../../../testing/tasks.js";
import { figuresMissingFrom } from "../../evidence/index.js";
import { factsOf } from "./facts.js";

it("gets a report with checked claims, and no others, from a small real model", async () => {
  const llama = await startLlama();
  onTestFinished(llama.stop);
  const { settings } = await startMarket();
  const rapport = { ...settings, models: llama.models, tasks: { learn: false, parallel: 1 } };
  const { tasks, evidence } = await openTestApp({
    files: { "rapport.yaml": JSON.stringify(rapport) },
  });

  const task = await tasks.run((await tasks.research({ product: "smart coffee machines" })).id);

  console.info(task.result);
  expect(task.status, task.error?.message).toBe("done");
  const facts = factsOf(task);
  expect(facts.length).toBeGreaterThan(0);
  for (const { value, page, quote } of facts) {
    const check = await evidence.checkClaim({ text: value, page: page.id, quote });
    expect(check.supported, value).toBe(true);
  }
  const [findings = ""] = task.result?.split("## How this was made") ?? [];
  const quotes = facts.map(({ quote }) => quote).join("\n");
  expect(figuresMissingFrom(quotes, findings)).toEqual([]);
  for (const entry of findings.match(/^- .*/gm) ?? []) expect(entry).toMatch(/\[\d+\]$/);
}, 900_000);
