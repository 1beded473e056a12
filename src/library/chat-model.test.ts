import { APICallError } from "@ai-sdk/provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { openTestApp, testWorkspace } from "../../testing/app.js";
import { PARKING } from "../../testing/desk.js";
import { openRapport } from "../index.js";
import { ownChatOf } from "../models/index.js";

const usage = { inputTokens: { total: 1000 }, outputTokens: { total: 100 } };
const finishReason = { unified: "stop", raw: "stop" };
const ASK = { purpose: "test", messages: [{ role: "user", text: "Hello" }] };

/** A `LanguageModelV3` that fails with each of these statuses in turn, and then answers. */
function ownModel(text: string, statuses: number[] = []) {
  const called = vi.fn(() => {
    const statusCode = statuses.shift();
    if (!statusCode) return;
    throw new APICallError({ message: "No", url: "", requestBodyValues: {}, statusCode });
  });
  return {
    specificationVersion: "v3",
    provider: "acme",
    modelId: "acme-1",
    supportedUrls: {},
    called,
    async doGenerate() {
      called();
      return { content: [{ type: "text", text }], finishReason, usage, warnings: [] };
    },
    async doStream() {
      called();
      const delta = { type: "text-delta", id: "1", delta: text };
      return { stream: ReadableStream.from([delta, { type: "finish", finishReason, usage }]) };
    },
  };
}

test("a program's own model writes replies, until the day's spending is used up", async () => {
  const dir = await testWorkspace({
    files: {
      "rapport.yaml": "limits: { spendingPerDay: { customer: { cost: 0.001 } } }",
      "agents/default.yaml": "memory: { learn: [], summaryTokens: 0 }",
      "knowledge/parking.md": "# Parking\n\nParking is $29 a night.",
    },
  });
  const chatModel = { model: ownModel("It is $29."), price: { input: 1, output: 2 } };
  const { chat, close } = await openRapport({ dir, chatModel });
  onTestFinished(close);
  const first = await chat({ customer: "u1", text: PARKING }, { onDraft() {} });
  expect(first).toMatchObject({ reply: "It is $29.", source: "model" });
  expect((await chat({ customer: "u1", text: PARKING })).source).toBe("local");
  expect((await chat({ customer: "u2", text: PARKING })).source).toBe("model");
});

test("it replaces models.chat, and is retried, priced and logged", async () => {
  const model = ownModel("Hi.", [503]);
  const { models } = await openTestApp({
    files: { "rapport.yaml": "models: { chat: { provider: anthropic, model: unused } }" },
    env: {},
    ownChat: ownChatOf({ model, price: { input: 1, output: 2 } }),
  });
  const answer = await models.requireChat("reasoning", "this test").generate(ASK);
  expect(answer).toMatchObject({ text: "Hi.", model: "acme-1" });
  await models.usage.flush();
  const totals = await models.usage.totals();
  expect(totals).toMatchObject({ requests: 2, failures: 1, inputTokens: 1000 });
  expect(totals.cost).toBeCloseTo(0.0012, 6);
  expect(models.estimateCost("chat", { inputTokens: 1e6, outputTokens: 0 })).toBe(1);
});

test("a refused key is not retried, and the error points to the option", async () => {
  const model = ownModel("Hi.", [401]);
  const { models } = await openTestApp({ ownChat: ownChatOf({ model }) });
  await expect(models.requireChat("chat", "this test").generate(ASK)).rejects.toThrow(
    /acme-1.*refused the key.*Check how chatModel\.model was made/s,
  );
  expect(model.called).toHaveBeenCalledOnce();
});

test.each([
  [{ model: "gpt-5" }, "LanguageModelV3"],
  [{ model: { ...ownModel(""), specificationVersion: "v2" } }, "LanguageModelV3"],
  [{ model: ownModel(""), price: { input: -1, output: 0 } }, "price.input"],
  [{ model: ownModel(""), keyEnv: "KEY" }, "keyEnv"],
])("a bad chatModel is refused before anything opens, case %#", async (chatModel, cause) => {
  await expect(openRapport({ dir: "nowhere", chatModel })).rejects.toThrow(cause);
});
