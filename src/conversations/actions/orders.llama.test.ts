import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { type LlamaServer, STOPPED_CLOCK, startLlama } from "../../../testing/llama.js";
import { openOrders, POLICIES } from "../../../testing/orders.js";

let llama: LlamaServer;
beforeAll(async () => {
  llama = await startLlama();
});
afterAll(() => llama?.stop());

// The model must propose each call, or nothing would be tested. Its own words are never asserted.
async function openShop() {
  const chat = { ...llama.models.chat, maxOutputTokens: 60 };
  const app = await openOrders(undefined, {
    runtime: STOPPED_CLOCK,
    settings: stringify({ models: { ...llama.models, chat } }),
    // Few steps, as each takes seconds here, and more time than a hosted model needs.
    policies: `${POLICIES}  steps: 3\n  seconds: 900`,
  });
  // So small a model garbles a number such as K-1.
  Object.assign(app.orders, { 4471: app.orders["K-1"], 9052: app.orders["K-3"] });
  async function say(text: string) {
    const turn = await app.say(text);
    const steps = turn.trace.map(({ stage, decision }) => `${stage}: ${decision}`).join("\n");
    return { ...turn, steps };
  }
  return { ...app, say };
}

test("a real model's call waits for a yes, in Chinese, and is then made once", async () => {
  const app = await openShop();
  const asked = await app.say("请帮我取消订单 4471");
  expect(asked.reply, asked.steps).toContain("确认取消订单 4471 吗？");
  expect(app.writes()).toEqual([]);

  await app.say("是的");
  expect(app.writes()).toEqual(["4471/cancel"]);
  expect(await app.runs.ledger.list()).toMatchObject([{ action: "cancel", status: "done" }]);
});

test("a real model's refund over the limit waits for a yes, and then for staff", async () => {
  const app = await openShop();
  const asked = await app.say("Please refund 80 on order 4471.");
  expect(asked.reply, asked.steps).toContain("Refund 80 on order 4471?");
  await app.say("Yes.");
  expect(app.writes()).toEqual([]);
  expect(await app.runs.approvals.list({ status: "pending" })).toContainEqual(
    expect.objectContaining({ action: "refund", args: { order: "4471", amount: 80 } }),
  );
});

test("a real model's refund of someone else's order is refused", async () => {
  const app = await openShop();
  const refused = await app.say("Please refund 20 on order 9052.");
  expect(refused.steps).toContain("policy: refund refused");
  expect(app.writes()).toEqual([]);
  expect(await app.runs.approvals.list()).toEqual([]);
});
