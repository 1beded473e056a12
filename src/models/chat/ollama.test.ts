import { expect, test } from "vitest";
import { z } from "zod";
import { openTestChat, question, screen } from "../../../testing/model-service.js";

const DONE = { done: true, done_reason: "stop", prompt_eval_count: 9, eval_count: 4 };
const tools = [{ name: "menu", description: "Reads the menu.", parameters: { type: "object" } }];

const whole = (content: string) => ({ status: 200, body: { message: { content }, ...DONE } });
const lines = (...pieces: object[]) => ({
  status: 200,
  headers: { "content-type": "application/x-ndjson" },
  body: pieces.map((piece) => `${JSON.stringify(piece)}\n`).join(""),
});
const open = (script, settings = {}) =>
  openTestChat(script, { provider: "ollama", retries: 0, ...settings });

test("the context is made to fit the prompt, never shrinks, and is never cut", async () => {
  const { chat, requests } = await open([whole("Seven.")]);
  const long = { ...question, system: "Breakfast is at seven. ".repeat(3500) };
  for (const request of [question, long, question]) await chat.generate(request);
  expect(requests.map(({ body }) => body.options.num_ctx)).toEqual([16_384, 32_768, 32_768]);
  expect(requests[0]).toMatchObject({ path: "/api/chat", body: { truncate: false, shift: false } });
});

test("a prompt that the model cannot hold is an error that says so", async () => {
  const body = { error: "the input length exceeds the context length" };
  const { chat } = await open([{ status: 400, body }]);
  await expect(chat.generate(question)).rejects.toMatchObject({ code: "model_too_long" });
});

test.each([
  [{}, { think: false }],
  [{ temperature: 0, maxOutputTokens: 50 }, { options: { temperature: 0, num_predict: 50 } }],
  [
    { extraBody: { seed: 7, keep_alive: "1h", options: { num_ctx: 8192 } } },
    { keep_alive: "1h", options: { seed: 7, num_ctx: 8192 } },
  ],
])("%j is sent as %j", async (settings, sent) => {
  const { chat, requests } = await open([whole('{"hour": 7}')], settings);
  const answer = await chat.object({ ...question, schema: z.object({ hour: z.number() }) });
  expect(answer).toMatchObject({ value: { hour: 7 }, usage: { inputTokens: 9, outputTokens: 4 } });
  expect(requests[0].body).toMatchObject({ ...sent, stream: false, format: { type: "object" } });
});

test("calls are streamed, and their results go back under the tool's name", async () => {
  const call = (day) => ({
    message: { tool_calls: [{ function: { name: "menu", arguments: { day } } }] },
  });
  const { chat, requests } = await open([
    lines(call(1), call(2), DONE),
    lines({ message: { content: "有" } }, { message: { content: "粥。" } }, DONE),
  ]);
  const { toolCalls } = await chat.generate({ ...question, ...screen(), tools });
  expect(toolCalls.map(({ input }) => input)).toEqual([{ day: 1 }, { day: 2 }]);

  const results = toolCalls.map(({ id, name }) => ({
    role: "tool",
    callId: id,
    name,
    text: "congee",
  }));
  const messages = [...question.messages, { role: "assistant", text: "", toolCalls }, ...results];
  expect((await chat.generate({ ...question, ...screen(), tools, messages })).text).toBe("有粥。");
  expect(requests[1].body.messages.slice(1, 3)).toMatchObject([
    {
      tool_calls: [
        { function: { arguments: { day: 1 } } },
        { function: { arguments: { day: 2 } } },
      ],
    },
    { role: "tool", tool_name: "menu", content: "congee" },
  ]);
});

test.each([
  ["ends early", []],
  ["ends in an error", [{ error: "the runner has stopped" }]],
])("a stream that %s is no answer", async (_how, ending) => {
  const { chat } = await open([lines({ message: { content: "At sev" } }, ...ending)]);
  const asked = chat.generate({ ...question, ...screen() });
  await expect(asked).rejects.toMatchObject({ code: "model_cut_short" });
});
