import { once } from "node:events";
import { expect, test } from "vitest";
import { BudgetError, createBudget } from "./budget.js";

const runtime = { now: () => 0 };

test.each([
  [{ tokens: 200 }, "tokens"],
  [{ cost: 1 }, "money"],
])("%j runs out", (limits, name) => {
  const budget = createBudget(limits, { runtime });
  const usage = { inputTokens: 80, outputTokens: 20, cost: 0.5 };
  budget.spend(usage);
  budget.check();
  budget.spend(usage);
  expect(() => budget.check()).toThrow(`The budget of ${name} is spent.`);
});

test("the last step may still call a model, and no further step starts", () => {
  const budget = createBudget({ steps: 1 }, { runtime });
  budget.step();
  budget.check();
  expect(() => budget.step()).toThrow(BudgetError);
  expect(budget.spent().steps).toBe(1);
});

test("a resumed budget goes on from what was spent, without the pause", () => {
  let now = 0;
  const clock = { runtime: { now: () => now } };
  const first = createBudget({ ms: 60_000 }, clock);
  first.step();
  now = 40_000;
  const spent = first.spent();

  now = 1_000_000;
  const resumed = createBudget({ ms: 60_000 }, { ...clock, spent });
  resumed.step();
  now += 20_000;
  expect(resumed.spent()).toEqual({ steps: 2, tokens: 0, cost: 0, ms: 60_000 });
  expect(() => resumed.check()).toThrow("time");
});

test("its signal ends work that outlasts it", async () => {
  const { signal } = createBudget({ ms: 1 }, { runtime });
  await once(signal, "abort");
  expect(signal.reason).toMatchObject({ code: "budget_spent", limit: "ms" });
});
