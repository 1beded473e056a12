import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { type LlamaServer, startLlama } from "../../../testing/llama.js";
import { openTestModels, screen } from "../../../testing/model-service.js";
import type { ChatRequest } from "../types.js";

let llama: LlamaServer;
beforeAll(async () => {
  llama = await startLlama();
});
afterAll(() => llama?.stop());

const request: ChatRequest = {
  purpose: "reply",
  messages: [{ role: "user", text: "What is the capital of France?" }],
  maxOutputTokens: 24,
};

test("writes, streams and obeys a schema", async () => {
  const { models } = await openTestModels(llama.models);
  const chat = models.requireChat("chat", "this test");
  expect((await chat.generate(request)).text).toContain("Paris");

  const { seen, ...callbacks } = screen();
  const streamed = await chat.generate({ ...request, ...callbacks });
  expect(seen.shown).toContain("Paris");
  expect(streamed.usage.inputTokens).toBeGreaterThan(20);

  const schema = z.object({ capital: z.enum(["Rome", "Paris", "Oslo"]) });
  expect((await chat.object({ ...request, schema })).value).toEqual({ capital: "Paris" });
  expect(await models.usage.totals()).toMatchObject({ requests: 3, failures: 0 });
});

test("names a prompt that is longer than the context", async () => {
  const { models } = await openTestModels(llama.models);
  const asked = models.chat()?.generate({ ...request, system: "one two ".repeat(5000) });
  await expect(asked).rejects.toMatchObject({ code: "model_too_long" });
});

test("passes the doctor's check", async () => {
  const { models } = await openTestModels(llama.models);
  expect(await models.checks()[0]?.run()).toBe("It streams an answer and writes JSON.");
});
