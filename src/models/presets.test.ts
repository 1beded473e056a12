import { describe, expect, test } from "vitest";
import { z } from "zod";
import { openTestChat, question, screen } from "../../testing/model-service.js";

const env = {
  OPENAI_API_KEY: "o",
  ANTHROPIC_API_KEY: "a",
  DEEPSEEK_API_KEY: "d",
  DASHSCOPE_API_KEY: "q",
};
const schema = z.object({ hour: z.number() });
const tools = [{ name: "menu", description: "Reads the menu.", parameters: { type: "object" } }];

function events(list: { type: string }[]) {
  const body = list
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
  return { status: 200, headers: { "content-type": "text/event-stream" }, body };
}

test.each([
  ["deepseek", "Bearer d", "json_object", { thinking: { type: "disabled" } }],
  ["qwen", "Bearer q", "json_object", { enable_thinking: false }],
  ["ollama", undefined, "json_schema", { reasoning_effort: "none" }],
  ["llama.cpp", undefined, "json_schema", { chat_template_kwargs: { enable_thinking: false } }],
] as const)(
  "%s gets its key, its JSON mode and its switch for thinking",
  async (provider, key, type, off) => {
    const { chat, requests } = await openTestChat(['{"hour": 7}'], { provider }, { env });
    await chat.object({ ...question, schema });
    expect(requests[0]?.headers.authorization).toBe(key);
    expect(requests[0]?.body).toMatchObject({ ...off, response_format: { type } });
  },
);

describe("openai", () => {
  const settings = {
    provider: "openai",
    model: "gpt-6-luna",
    temperature: 0.3,
    retries: 0,
  } as const;
  const usage = { input_tokens: 9, output_tokens: 4 };
  const item = { type: "message", id: "m", role: "assistant" };
  const stream = [
    { type: "response.created", response: { id: "r", created_at: 1, model: "gpt-6-luna" } },
    { type: "response.output_item.added", output_index: 0, item },
    { type: "response.output_text.delta", item_id: "m", output_index: 0, delta: "At seven." },
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: { usage } },
  ];

  test("uses the Responses API, stores nothing there, and omits what reasoning models refuse", async () => {
    const content = [{ type: "output_text", text: '{"hour": 7}', annotations: [] }];
    const body = {
      id: "r",
      created_at: 1,
      model: "gpt-6-luna",
      output: [{ ...item, content }],
      usage,
    };
    const { chat, requests } = await openTestChat([{ status: 200, body }], settings, { env });

    expect(await chat.object({ ...question, schema })).toMatchObject({
      value: { hour: 7 },
      usage: { inputTokens: 9 },
    });
    expect(requests[0]).toMatchObject({
      path: "/v1/responses",
      headers: { authorization: "Bearer o" },
    });
    expect(requests[0]?.body).toMatchObject({
      store: false,
      text: { format: { type: "json_schema" } },
    });
    expect(requests[0]?.body).not.toHaveProperty("temperature");
  });

  test("streams, and notices a stream that was cut", async () => {
    const { chat } = await openTestChat([events(stream), events(stream.slice(0, 3))], settings, {
      env,
    });
    expect((await chat.generate({ ...question, ...screen() })).text).toBe("At seven.");
    await expect(chat.generate({ ...question, ...screen() })).rejects.toMatchObject({
      code: "model_cut_short",
    });
  });
});

describe("anthropic", () => {
  const settings = { provider: "anthropic", model: "claude-sonnet-4-6", retries: 0 } as const;
  const usage = { input_tokens: 9, output_tokens: 4 };
  const message = { type: "message", id: "m", role: "assistant", model: settings.model, usage };
  const stream = [
    { type: "message_start", message: { ...message, content: [] } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "At seven." } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
    { type: "message_stop" },
  ];

  test("streams, and notices a stream that was cut", async () => {
    const { chat, requests } = await openTestChat(
      [events(stream), events(stream.slice(0, 3))],
      settings,
      { env },
    );
    expect(await chat.generate({ ...question, ...screen() })).toMatchObject({
      text: "At seven.",
      usage: { inputTokens: 9 },
    });
    expect(requests[0]).toMatchObject({ path: "/v1/messages", headers: { "x-api-key": "a" } });
    await expect(chat.generate({ ...question, ...screen() })).rejects.toMatchObject({
      code: "model_cut_short",
    });
  });

  test("gets its signed thinking back in a tool loop, also after being stored", async () => {
    const content = [
      { type: "thinking", thinking: "Look it up.", signature: "signed" },
      { type: "tool_use", id: "t1", name: "menu", input: {} },
    ];
    const reply = { status: 200, body: { ...message, content, stop_reason: "tool_use" } };
    const { chat, requests } = await openTestChat(
      [reply],
      { ...settings, thinking: true },
      { env },
    );
    const { text, toolCalls } = await chat.generate({ ...question, tools });
    const stored = JSON.parse(JSON.stringify({ role: "assistant", text, toolCalls }));
    const result = { role: "tool", callId: "t1", name: "menu", text: "congee" };
    await chat.generate({ ...question, tools, messages: [...question.messages, stored, result] });
    expect(requests[1]?.body.messages[1].content).toMatchObject(content);
  });
});
