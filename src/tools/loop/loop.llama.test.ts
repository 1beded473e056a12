import { expect, it, onTestFinished } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { startLlama } from "../../../testing/llama.js";
import { startSite } from "../../../testing/web.js";
import { createBudget } from "../../models/index.js";

it("lets a small real model look an order up with a JSON command", async () => {
  const llama = await startLlama();
  onTestFinished(llama.stop);
  const shop = await startSite(() => ({ status: "shipped", city: "Lyon" }));
  const order = { purpose: "Gives an order's status and city.", url: `${shop.url}/orders/{order}` };
  const settings = {
    models: { ...llama.models, chat: { ...llama.models.chat, nativeTools: false } },
    tools: { http: { order_status: order } },
  };
  const app = await openTestApp({ files: { "rapport.yaml": JSON.stringify(settings) } });

  const outcome = await app.toolbox.loop({
    place: { run: "task", name: "step" },
    model: app.models.requireChat("chat", "this test"),
    purpose: "test",
    instructions: "Answer the question.",
    messages: [{ role: "user", text: "Which city is order 4471 in?" }],
    tools: await app.toolbox.resolve(["order_status"]),
    budget: createBudget({}, app),
    maxTurns: 3,
    maxOutputTokens: 120,
    toolFirst: true,
  });

  expect(shop.requests[0]?.path, JSON.stringify(outcome)).toBe("/orders/4471");
  expect(outcome).toMatchObject({ status: "done", text: expect.stringContaining("Lyon") });
});
