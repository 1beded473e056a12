import { afterAll, beforeAll, expect, test } from "vitest";
import { type LlamaServer, startLlama } from "../../../testing/llama.js";
import { openTestModels } from "../../../testing/model-service.js";
import { renderBuiltIn } from "../../workspace/index.js";
import { askModel } from "./second-opinion.js";
import { EMOTIONS } from "./types.js";

let llama: LlamaServer;
beforeAll(async () => {
  llama = await startLlama();
});
afterAll(() => llama?.stop());

test("a real model answers with one of the labels that it was offered", async () => {
  const { models } = await openTestModels(llama.models);
  const deps = { chat: models.requireChat("chat", "this test"), prompt: renderBuiltIn };
  const request = { text: "Oh great, the heating broke yet again", history: [], intents: {} };
  const opinion = await askModel(deps, request, { emotion: true, intents: [], query: false });
  expect(EMOTIONS).toContain(opinion.emotion);
  expect(opinion.usage.outputTokens).toBeLessThan(40);
});
