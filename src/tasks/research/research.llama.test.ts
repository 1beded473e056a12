import { expect, it, onTestFinished } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { startLlama } from "../../../testing/llama.js";
import { startMarket } from "../../../testing/tasks.js";
import { findQuote } from "../../evidence/index.js";
import { factsOf, readingsOf } from "./facts.js";

it("keeps only what the pages bear out, whatever a small real model writes", async () => {
  const llama = await startLlama();
  onTestFinished(llama.stop);
  const { settings, pages } = await startMarket();
  const models = { chat: { ...llama.models.chat, maxOutputTokens: 900 } };
  const rapport = { ...settings, models, tasks: { learn: false, parallel: 1 } };
  const { tasks, evidence } = await openTestApp({
    files: { "rapport.yaml": JSON.stringify(rapport) },
  });

  const task = await tasks.run((await tasks.research({ product: "smart coffee machines" })).id);

  console.info(task.result);
  const facts = factsOf(task);
  const readings = readingsOf(task);
  const noted = facts.length + readings.reduce((sum, { rejected }) => sum + rejected, 0);
  expect(noted, "The model's notes reached the checks.").toBeGreaterThan(0);
  expect(task.error?.code).toBe(facts.length > 0 ? undefined : "no_facts");
  for (const { page, quote } of facts) {
    expect(findQuote((await evidence.page(page.id)).text, quote), quote).not.toEqual([]);
  }
  const [findings = ""] = task.result?.split(/## (?:What to do|How this was made)/) ?? [];
  const prices = findings.match(/\$\d+/g) ?? [];
  const stated = Object.values(pages).flatMap((html) => html.match(/(?<=\$)\d+/g) ?? []);
  const sums = stated.flatMap((a) => stated.flatMap((b) => [+a, +a - +b, +a + +b]));
  expect(prices.filter((price) => !sums.includes(Number(price.slice(1))))).toEqual([]);
}, 900_000);
