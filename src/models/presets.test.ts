import { describe, expect, test } from "vitest";
import { z } from "zod";
import { refusal } from "../../testing/model-server.js";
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

test.each([
  ["deepseek", 1],
  ["openai-compatible", 2],
])(
  "DeepSeek, reached as %s, gets reasoning_content on each of its turns",
  async (provider, calls) => {
    const { chat, requests } = await openTestChat(
      ({ body }) =>
        body.messages[1].reasoning_content === undefined
          ? refusal(
              400,
              "The `reasoning_content` in the thinking mode must be passed back to the API.",
            )
          : "Congee.",
      { provider, thinking: true },
      { env },
    );
    const earlier = [...question.messages, { role: "assistant", text: "At seven." }];
    const messages = [...earlier, { role: "user", text: "What is served?" }];
    expect((await chat.generate({ ...question, messages, tools })).text).toBe("Congee.");
    expect(requests).toHaveLength(calls);
  },
);

test.each([
  "parameter.enable_thinking must be set to false for non-streaming calls",
  "parameter.enable_thinking only support stream call",
  "This model only support stream mode, please enable the stream parameter to access the model.",
])("a Qwen model that says %j is streamed, and still thinks", async (complaint) => {
  const { chat, requests } = await openTestChat(
    ({ body }) => {
      if (!body.stream) return refusal(400, complaint);
      if (body.tools) return { toolCalls: [{ name: "menu", arguments: "{}" }] };
      const noJson = refusal(
        400,
        "Json mode response is not supported when enable_thinking is true",
      );
      return body.response_format ? noJson : '{"note": "a </think> b"}';
    },
    { provider: "qwen", thinking: true },
    { env },
  );
  expect((await chat.generate({ ...question, tools })).toolCalls).toMatchObject([{ name: "menu" }]);
  const { value } = await chat.object({ ...question, schema: z.object({ note: z.string() }) });
  expect(value).toEqual({ note: "a </think> b" });
  expect(requests.map(({ body }) => body.enable_thinking)).toEqual([true, true, true, true]);
});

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

  test("is told that tools are not strict, so that optional arguments stay optional", async () => {
    const { chat, requests } = await openTestChat([events(stream)], settings, { env });
    await chat.generate({ ...question, ...screen(), tools });
    expect(requests[0]?.body.tools).toMatchObject([{ name: "menu", strict: false }]);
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

  test("is told where to cache, and cached tokens are priced as it prices them", async () => {
    const cached = { ...usage, cache_read_input_tokens: 1000, cache_creation_input_tokens: 200 };
    const content = [{ type: "text", text: "At seven." }];
    const body = { ...message, usage: cached, content, stop_reason: "end_turn" };
    const { chat, requests } = await openTestChat(
      () => ({ status: 200, body }),
      { ...settings, price: { input: 2, output: 10 } },
      { env },
    );
    const messages = [
      { role: "user", text: "Hello" },
      { role: "assistant", text: "Welcome." },
      ...question.messages,
    ];
    const request = { ...question, system: "Be brief.", messages };
    const { usage: spent } = await chat.generate({ ...request, cacheable: true });
    await chat.generate(request);
    const marked = ({ body }) =>
      [...body.system, ...body.messages.flatMap((each) => each.content)]
        .filter((block) => block.cache_control)
        .map(({ text }) => text);
    expect(requests.map(marked)).toEqual([["Be brief.", "Welcome."], []]);
    expect(spent).toMatchObject({ inputTokens: 1209, cachedTokens: 1000 });
    expect(spent.cost * 1e6).toBeCloseTo(9 * 2 + 1000 * 0.2 + 200 * 2.5 + 4 * 10);
  });

  const budget = { type: "enabled", budget_tokens: 3072 };
  test.each([
    ["claude-sonnet-5", false, { type: "disabled" }],
    ["claude-sonnet-5-5", false, { type: "between_tools" }],
    ["claude-opus-5-5", false, undefined],
    ["claude-sonnet-5", true, { type: "adaptive" }],
    ["claude-sonnet-4-6", true, { type: "adaptive" }],
    ["claude-haiku-4-5", true, budget],
    ["claude-sonnet-4-5-20250929", true, budget],
    ["claude-sonnet-4-20250514", true, budget],
  ])("%s with thinking %s is sent %j", async (model, thinking, sent) => {
    const written = { ...settings, model, thinking };
    const { chat, requests } = await openTestChat([events(stream)], written, { env });
    await chat.generate({ ...question, ...screen() });
    expect(requests[0]?.body.thinking).toEqual(sent);
    expect(requests[0]?.body.max_tokens).toBe(thinking ? 6144 : 2048);
  });

  test("is asked again without its signed thinking once the tools have changed", async () => {
    const stale = refusal(
      400,
      "Invalid `signature` in `thinking` block. The block is bound to a different conversation.",
    );
    const { chat, requests } = await openTestChat(
      ({ body }) => (JSON.stringify(body).includes("signed") ? stale : events(stream)),
      { ...settings, model: "claude-opus-5-5", thinking: true },
      { env },
    );
    const providerOptions = { anthropic: { signature: "signed" } };
    const thoughts = [{ type: "reasoning", text: "", providerOptions }];
    const messages = [
      ...question.messages,
      { role: "assistant", text: "", toolCalls: [{ id: "t1", name: "menu", input: {}, thoughts }] },
      { role: "tool", callId: "t1", name: "menu", text: "congee" },
    ];
    const { text } = await chat.generate({ ...question, ...screen(), tools, messages });
    expect(text).toBe("At seven.");
    expect(requests).toHaveLength(2);
    expect(requests[1]?.body.messages[1].content).toMatchObject([{ type: "tool_use" }]);
    expect(requests[1]?.body.thinking).toEqual({ type: "adaptive" });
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
