import { afterAll, beforeAll, expect, test } from "vitest";
import { calmCases } from "../../../testing/emotion-cases.js";
import { realModels } from "../../../testing/local-models.js";
import { createRuntime } from "../../runtime.js";
import { renderBuiltIn } from "../../workspace/index.js";
import {
  createUnderstanding,
  type DeclaredIntents,
  type Reading,
  understandingSettings,
} from "./index.js";

let models: Awaited<ReturnType<typeof realModels>>;
let read: (text: string, intents?: DeclaredIntents) => Promise<Reading>;
beforeAll(async () => {
  models = await realModels({ rerank: false });
  const understanding = createUnderstanding({
    runtime: createRuntime(),
    models,
    prompt: renderBuiltIn,
    settings: () => understandingSettings.parse({}),
    timeZone: () => "UTC",
  });
  read = (text, intents = {}) => understanding.read({ text, intents });
});
afterAll(() => models.close());

test.each([
  ["Where's my package?", "track_order"],
  ["包裹寄到哪里了", "track_order"],
  ["where is the pool", "inquiry"],
  ["早餐几点", "inquiry"],
  ["The kettle leaks, can I have another?", "after_sale"],
])("beside one intent of two examples, %j is %s", async (text, name) => {
  const intents = { track_order: { examples: ["where is my parcel", "我的快递到哪了"] } };
  expect((await read(text, intents)).intent?.name).toBe(name);
});

test("English examples serve a Chinese message", async () => {
  const intents = {
    invoice: { examples: ["I need an invoice", "send me a receipt"] },
    password: { examples: ["I forgot my password", "reset my password"] },
  };
  expect((await read("密码忘了", intents)).intent?.name).toBe("password");
  expect((await read("附近有地铁吗", intents)).intent?.declared).toBe(false);
});

test.each([
  ["Does the loft have a balcony?", "neutral"],
  ["Oh great, another delay. Just wonderful.", "angry"],
  ["钱扣了却没有记录，不会出事吧", "anxious"],
  ["My train leaves in ten minutes and the ticket won't load", "urgent"],
  ["住得太舒服了，下回还选你们", "happy"],
])("%j is %s", async (text, emotion) => {
  expect((await read(text)).emotion.name).toBe(emotion);
});

calmCases((text) => read(text));
