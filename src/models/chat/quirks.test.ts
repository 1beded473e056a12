import { expect, test } from "vitest";
import { hang, refusal, wholeAnswer } from "../../../testing/model-server.js";
import { openTestChat, question, screen, testServer } from "../../../testing/model-service.js";

test.each([
  ["no body", { status: 200 }],
  ["no choices", { status: 200, body: { choices: [] } }],
  ["blank content", { text: " \n" }],
  ["thinking alone", { text: "<think>Hmm.</think>" }],
])("a 200 with %s is tried again", async (_, empty) => {
  const { chat } = await openTestChat([empty, "At seven.", empty, "At seven."]);
  expect((await chat.generate(question)).text).toBe("At seven.");
  expect((await chat.generate({ ...question, ...screen() })).text).toBe("At seven.");
});

test.each(["end", "reset"] as const)(
  "a stream cut short by %s is withdrawn and begun again",
  async (cut) => {
    const { chat } = await openTestChat([{ text: "It costs 1", cut }, "It costs 120."]);
    const { seen, ...callbacks } = screen();
    expect((await chat.generate({ ...question, ...callbacks })).text).toBe("It costs 120.");
    expect(seen.shown).toBe("It costs 120.");
  },
);

test("text that cannot be withdrawn is never followed by a second answer", async () => {
  const spare = await testServer(["Spare."]);
  const { chat } = await openTestChat(["Hi.", { text: "It costs 1", cut: "end" }], {
    fallback: spare.at,
  });
  await chat.generate(question);
  const { seen, onText } = screen();
  await expect(chat.generate({ ...question, onText })).rejects.toMatchObject({
    code: "model_cut_short",
  });
  expect(seen.ever).toBe("It costs 1");
});

test("a stream that ends in [DONE] is whole, even with no finish reason", async () => {
  const body = 'data: {"choices":[{"delta":{"content":"Seven."}}]}\n\ndata: [DONE]\n\n';
  const { chat, requests } = await openTestChat([
    { status: 200, body },
    { status: 200, body },
    { text: "Sev", cut: "end" },
    { text: "Seven or", finish: "length" },
  ]);
  expect((await chat.generate({ ...question, ...screen() })).text).toBe("Seven.");
  expect((await chat.generate({ ...question, ...screen() })).truncated).toBe(true);
  expect(requests).toHaveLength(4);
});

test.each(["insufficient_system_resource", "aborted", "abort", "error"])(
  "an answer that ends in %s is no answer",
  async (finish) => {
    const half = { text: "You can cancel for free unless", finish };
    const { chat } = await openTestChat([half, "It is free.", half, "It is free."]);
    const { seen, ...callbacks } = screen();
    expect((await chat.generate(question)).text).toBe("It is free.");
    await chat.generate({ ...question, ...callbacks });
    expect(seen.shown).toBe("It is free.");
  },
);

test.each(["", '{"order": "A1"}', '{"order": "A1", "amo'])(
  "a call that the token limit ended at %j is not handed on",
  async (written) => {
    const toolCalls = [{ name: "refund", arguments: written }];
    const { chat } = await openTestChat([{ text: "One moment.", toolCalls, finish: "length" }]);
    for (const request of [question, { ...question, ...screen() }]) {
      await expect(chat.generate(request)).rejects.toMatchObject({ code: "model_out_of_tokens" });
    }
  },
);

test("an error in mid-stream is no answer", async () => {
  const events = [
    { choices: [{ delta: { content: "It" } }] },
    { error: { message: "overloaded" } },
  ];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  const { chat } = await openTestChat([{ status: 200, body }], { retries: 0 });
  await expect(chat.generate({ ...question, ...screen() })).rejects.toMatchObject({
    code: "model_cut_short",
  });
});

test("a stream that stalls runs out of time, and its text is withdrawn", async () => {
  const { chat } = await openTestChat([{ text: ["It costs", hang()] }], { timeoutSeconds: 1 });
  const { seen, ...callbacks } = screen();
  await expect(chat.generate({ ...question, ...callbacks })).rejects.toMatchObject({
    code: "model_timeout",
  });
  expect(seen.shown).toBe("");
});

test("one that cannot stream still answers a caller who asked for a stream", async () => {
  const { chat, requests } = await openTestChat([
    { status: 200, body: wholeAnswer({ text: "Seven." }) },
  ]);
  const { seen, ...callbacks } = screen();
  await chat.generate({ ...question, ...callbacks });
  await chat.generate({ ...question, ...callbacks });
  expect(seen.shown).toBe("Seven.Seven.");
  expect(requests.map(({ body }) => body.stream)).toEqual([true, undefined, undefined]);
});

test("fields that it refuses are left out from then on", async () => {
  const { chat, requests } = await openTestChat(({ body }) => {
    if (body.stream_options) return refusal(400, "Unknown parameter: 'stream_options'.");
    return body.max_tokens ? refusal(400, "Use 'max_completion_tokens' instead.") : "Seven.";
  });
  await chat.generate({ ...question, ...screen() });
  await chat.generate({ ...question, ...screen(), maxOutputTokens: 9 });
  expect(requests).toHaveLength(4);
  expect(requests[3]?.body.max_completion_tokens).toBe(9);
});

test("a field is kept where leaving it out did not help", async () => {
  const echo = refusal(400, "Bad input: what temperature is the pool?");
  const { chat, requests } = await openTestChat([echo, echo, "Warm."], { temperature: 0 });
  await expect(chat.generate(question)).rejects.toMatchObject({ code: "model_rejected" });
  await chat.generate(question);
  expect(requests[2]?.body.temperature).toBe(0);
});
