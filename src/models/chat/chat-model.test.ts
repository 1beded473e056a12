import { describe, expect, test } from "vitest";
import { refusal } from "../../../testing/model-server.js";
import { openTestChat, question, screen } from "../../../testing/model-service.js";

const price = { input: 2, output: 10 };

describe("an ordinary call", () => {
  test("sends the settings and prices the tokens", async () => {
    const settings = { price, temperature: 0.2, topP: 0.9, keyEnv: "KEY", extraBody: { seed: 7 } };
    const { chat, requests } = await openTestChat(["At seven."], settings, {
      env: { KEY: "k1\n" },
    });
    const result = await chat.generate({ ...question, system: "Be brief.", maxOutputTokens: 50 });

    expect(result).toMatchObject({ text: "At seven.", truncated: false, model: "stub" });
    expect(result.usage).toEqual({ inputTokens: 100, outputTokens: 20, cost: 0.0004 });
    expect(requests[0]?.headers.authorization).toBe("Bearer k1");
    expect(requests[0]?.body).toEqual({
      model: "stub",
      temperature: 0.2,
      top_p: 0.9,
      max_tokens: 50,
      seed: 7,
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content: "When is breakfast?" },
      ],
    });
  });

  test("passes text on before the rest has been written", async () => {
    let onText = (_: string) => {};
    const arrived = new Promise<void>((resolve) => {
      onText = () => resolve();
    });
    const { chat } = await openTestChat([{ text: ["早餐七点", arrived, "开始。"] }]);
    const result = await chat.generate({ ...question, onText, onReset() {} });
    expect(result.text).toBe("早餐七点开始。");
  });

  test("estimates tokens where the server counts none", async () => {
    const { chat } = await openTestChat([{ text: "早餐七点", usage: null }]);
    expect((await chat.generate(question)).usage).toMatchObject({
      inputTokens: 5,
      outputTokens: 4,
    });
  });

  test("says that it stopped at the limit, which the setting caps", async () => {
    const cutOff = { text: "At", finish: "length" };
    const { chat, requests } = await openTestChat([cutOff], { maxOutputTokens: 30 });
    expect((await chat.generate({ ...question, maxOutputTokens: 500 })).truncated).toBe(true);
    expect(requests[0]?.body.max_tokens).toBe(30);
  });

  test("joins two turns running from one side", async () => {
    const { chat, requests } = await openTestChat(["Yes."]);
    await chat.generate({
      ...question,
      messages: [...question.messages, { role: "user", text: "Hello?" }],
    });
    expect(requests[0]?.body.messages).toEqual([
      { role: "user", content: "When is breakfast?\n\nHello?" },
    ]);
  });
});

describe("tools", () => {
  const tools = [{ name: "menu", description: "Reads the menu.", parameters: { type: "object" } }];

  test.each([undefined, () => {}])(
    "calls come back parsed, or as text if broken",
    async (onText) => {
      const toolCalls = ['{"day":1}', "", "{day"].map((written) => ({
        name: "menu",
        arguments: written,
      }));
      const { chat } = await openTestChat([{ toolCalls }]);
      const result = await chat.generate({ ...question, tools, onText });
      expect(result.toolCalls.map((call) => call.input)).toEqual([{ day: 1 }, {}, "{day"]);
    },
  );

  test("the thinking goes back with the call", async () => {
    const call = { reasoning: "Look it up.", toolCalls: [{ name: "menu", arguments: "{}" }] };
    const { chat, requests } = await openTestChat([call, "Congee."]);
    const { text, toolCalls, reasoning } = await chat.generate({ ...question, tools });
    const result = { role: "tool", callId: "call_0", name: "menu", text: "congee" } as const;
    const messages = [
      ...question.messages,
      { role: "assistant" as const, text, toolCalls, reasoning },
      result,
    ];
    await chat.generate({ ...question, tools, messages });

    expect(requests[1]?.body.messages.slice(1)).toMatchObject([
      { role: "assistant", reasoning_content: "Look it up.", tool_calls: [{ id: "call_0" }] },
      { role: "tool", tool_call_id: "call_0", content: "congee" },
    ]);
  });

  test("a model that turns them down is known not to have them", async () => {
    const { chat } = await openTestChat([refusal(400, "gemma does not support tools")]);
    await expect(chat.generate({ ...question, tools })).rejects.toMatchObject({
      code: "model_rejected",
    });
    expect(chat.nativeTools).toBe(false);
  });
});

describe("thinking", () => {
  test.each([
    ["in tags", { text: "<think>Hmm, 9?</think>\n\nAt seven." }],
    ["split across chunks", { text: ["<th", "ink>Hmm, 9?</t", "hink", ">At seven."] }],
    ["in its own field", { text: "At seven.", reasoning: "Hmm, 9?" }],
    ["with no opening tag", { text: "Hmm, 9?\n</think>\nAt seven." }],
  ])("%s is kept from the answer", async (_, reply) => {
    const { chat } = await openTestChat([reply]);
    const { seen, onText } = screen();
    const expected = { text: "At seven.", reasoning: "Hmm, 9?" };
    expect(await chat.generate({ ...question, onText })).toMatchObject(expected);
    expect(await chat.generate(question)).toMatchObject(expected);
    expect(seen.ever).toBe("At seven.");
  });

  test("with no opening tag is withdrawn once, and held back from then on", async () => {
    const { chat } = await openTestChat([{ text: ["Hmm, 9?", "</think>", "At seven."] }]);
    const [first, second] = [screen(), screen()];
    await chat.generate({ ...question, ...first });
    await chat.generate({ ...question, ...second });
    expect(first.seen).toEqual({ shown: "At seven.", ever: "Hmm, 9?At seven." });
    expect(second.seen.ever).toBe("At seven.");
  });

  test("that never closes is not taken for the answer", async () => {
    const endless = { text: "Hmm, and then", finish: "length" };
    const { chat } = await openTestChat(["Hmm</think>Yes.", endless]);
    await chat.generate(question);
    const { seen, ...callbacks } = screen();
    await expect(chat.generate({ ...question, ...callbacks })).rejects.toMatchObject({
      code: "model_out_of_tokens",
    });
    expect(seen.ever).toBe("");
  });

  test("that used up the tokens gets room of its own", async () => {
    const { chat, requests } = await openTestChat([
      { text: "<think>Hmm", finish: "length" },
      "At seven.",
    ]);
    expect((await chat.generate({ ...question, maxOutputTokens: 40 })).text).toBe("At seven.");
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([40, 4136]);
  });
});
