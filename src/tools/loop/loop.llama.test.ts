import { afterAll, beforeAll, expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { type LlamaServer, startLlama } from "../../../testing/llama.js";
import { startSite } from "../../../testing/web.js";
import { createBudget } from "../../models/index.js";

let llama: LlamaServer;
beforeAll(async () => {
  llama = await startLlama();
});
afterAll(() => llama?.stop());

it.each([
  ["a native call", true, "Which city is order 4471 in?"],
  ["a native call, in Chinese", true, "订单 4471 现在在哪个城市？"],
  ["a JSON command", false, "Which city is order 4471 in?"],
])("lets a small real model look an order up with %s", async (_, nativeTools, text) => {
  const shop = await startSite(() => ({ status: "shipped", city: "Lyon" }));
  const order = { purpose: "Gives an order's status and city.", url: `${shop.url}/orders/{order}` };
  const settings = {
    models: { ...llama.models, chat: { ...llama.models.chat, nativeTools } },
    tools: { http: { order_status: order } },
  };
  const app = await openTestApp({ files: { "rapport.yaml": JSON.stringify(settings) } });
  const model = app.models.requireChat("chat", "this test");

  const outcome = await app.toolbox.loop({
    place: { run: "task", name: "step" },
    model,
    purpose: "test",
    instructions: "Answer the question.",
    messages: [{ role: "user", text }],
    tools: await app.toolbox.resolve(["order_status"]),
    budget: createBudget({}, app),
    maxTurns: 3,
    maxOutputTokens: 120,
    toolFirst: true,
  });

  expect(model.nativeTools).toBe(nativeTools);
  expect(shop.requests[0]?.path, JSON.stringify(outcome)).toBe("/orders/4471");
  expect(outcome).toMatchObject({ status: "done", text: expect.stringMatching(/Lyon|里昂/) });
});
