import { expect, test } from "vitest";
import { z } from "zod";
import { refusal } from "../../../testing/model-server.js";
import { openTestChat, question, testServer } from "../../../testing/model-service.js";

const schema = z.object({ hour: z.int(), note: z.string().optional() });
const asking = { ...question, schema };

test.each([
  ["bare", '{"hour": 7}'],
  ["fenced", '```json\n{"hour": 7}\n```'],
  ["in prose", 'Sure {smile} [1]! Here it is: {"hour": 7}. Use {} for none.'],
  ["after a draft in its thinking", '<think>{"hour": 9, "note": "no"}</think>{"hour": 7}'],
  ["after thinking with no opening tag", 'Maybe {"hour": 9, "note": "no"}</think>{"hour": 7}'],
  ["with null for what is left out", '{"hour": 7, "note": null}'],
])("reads JSON that is %s", async (_, text) => {
  const { chat, requests } = await openTestChat([text]);
  expect((await chat.object(asking)).value).toEqual({ hour: 7 });
  expect(requests).toHaveLength(1);
});

test("keeps a tag that is part of a value", async () => {
  const value = { hour: 7, note: "a guest wrote </think> }" };
  const { chat } = await openTestChat([JSON.stringify(value)]);
  expect((await chat.object(asking)).value).toEqual(value);
});

test("shows a model that ignored the schema its fault, and counts both requests", async () => {
  const { chat, requests } = await openTestChat(['{"time": "seven"}', '{"hour": 7}']);
  expect(await chat.object(asking)).toMatchObject({
    value: { hour: 7 },
    usage: { inputTokens: 200 },
  });
  expect(requests[0]?.body.messages[0].content).toMatch(/JSON.*"hour"/s);
  expect(requests[1]?.body.messages.at(-1).content).toMatch(/expected number.*hour/s);
});

test("fails after one more try, and then asks the fallback", async () => {
  const alone = await openTestChat(["Seven."]);
  await expect(alone.chat.object(asking)).rejects.toMatchObject({ code: "model_invalid_output" });
  expect(alone.requests).toHaveLength(2);

  const spare = await testServer(['{"hour": 7}']);
  const { chat } = await openTestChat(["Seven."], { fallback: spare.at });
  expect((await chat.object(asking)).value).toEqual({ hour: 7 });
});

test("never takes a part of cut-off JSON for an empty result", async () => {
  const cutOff = { text: '{"facts": [{"a": 1}, {"b"', finish: "length" };
  const { chat, requests } = await openTestChat([cutOff]);
  const lenient = z.object({ facts: z.array(z.unknown()).default([]) });
  await expect(
    chat.object({ ...question, schema: lenient, maxOutputTokens: 50 }),
  ).rejects.toMatchObject({
    code: "model_out_of_tokens",
  });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([50, 100]);
});

test.each([400, 500])("steps down from a format that gets %i, and stays there", async (status) => {
  const { chat, requests } = await openTestChat(({ body }) =>
    body.response_format ? refusal(status, "This response_format is unavailable") : '{"hour": 7}',
  );
  await chat.object(asking);
  await chat.object(asking);
  const formats = requests.map(({ body }) => body.response_format?.type);
  expect(formats).toEqual(["json_schema", "json_object", undefined, undefined]);
});

test.each(['{"result": ["tea"]}', '["tea"]'])(
  "asks for a list inside an object, and reads %s",
  async (text) => {
    const { chat, requests } = await openTestChat([text]);
    expect((await chat.object({ ...question, schema: z.array(z.string()) })).value).toEqual([
      "tea",
    ]);
    expect(requests[0]?.body.response_format.json_schema.schema.type).toBe("object");
  },
);

test("never takes a draft in cut-off thinking for the answer", async () => {
  const thinking = { text: 'Perhaps {"hour": 9}. But wait', finish: "length" };
  const { chat } = await openTestChat([thinking, '{"hour": 7}']);
  expect((await chat.object(asking)).value).toEqual({ hour: 7 });
});
