import { describe, expect, test } from "vitest";
import { calmCases } from "../../../testing/emotion-cases.js";
import { fakeModels, hashEmbedder, modelDown } from "../../../testing/models.js";
import { builtIn } from "../../models/local/built-in.js";
import { createRuntime } from "../../runtime.js";
import { createUnderstanding, understandingSettings } from "./index.js";

function reader(parts = {}, settings = {}) {
  const understanding = createUnderstanding({
    runtime: createRuntime({ now: () => Date.UTC(2026, 2, 2, 20) }),
    models: fakeModels(parts),
    settings: () => understandingSettings.parse(settings),
    timeZone: () => "Asia/Shanghai",
  });
  return (text, more = {}) => understanding.read({ text, intents: {}, ...more });
}

const read = reader();
const tracking = { track_order: { examples: ["where is my parcel", "我的快递到哪了"] } };

describe("intents, with no embedder", () => {
  test.each([
    ["Is there a sauna on the roof?", "inquiry"],
    ["我要投诉你们的司机", "complaint"],
    ["I'd like to book a table for six", "order"],
    ["杯子碎了，我要退货", "after_sale"],
    ["您好呀", "greeting"],
  ])("%j is the built-in %s", async (text, name) => {
    expect((await read(text)).intent).toMatchObject({ name, declared: false });
  });

  test("one intent of two examples takes its own messages and no others", async () => {
    const declared = async (text) =>
      (await read(text, { intents: tracking })).intent?.declared === true;
    const own = ["Where's my parcel now?", "我的快遞到哪裡了"];
    const others = ["where is my towel", "where is the pool", "我的房间在哪", "hello"];
    for (const text of own) expect(await declared(text), text).toBe(true);
    for (const text of others) expect(await declared(text), text).toBe(false);
  });

  test("a declared intent replaces the built-in one of its name", async () => {
    const intents = { greeting: { examples: ["ahoy matey"] } };
    expect((await read("hello", { intents })).intent).toBeNull();
    expect((await read("ahoy!", { intents })).intent).toMatchObject({
      name: "greeting",
      declared: true,
    });
  });

  test("an intent's name is one of its examples", async () => {
    const intents = { ...tracking, gift_wrap: { examples: ["is it boxed", "add a ribbon"] } };
    expect((await read("gift wrap?", { intents })).intent?.name).toBe("gift_wrap");
  });

  test("the threshold is a setting", async () => {
    const strict = reader({}, { intentThreshold: 1 });
    expect((await strict("my parcel?", { intents: tracking })).intent?.name).not.toBe(
      "track_order",
    );
  });
});

describe("the embedder", () => {
  test("reads the examples once, also after a reload, and from when it arrives", async () => {
    const parts = {};
    const readWith = reader(parts);
    await readWith("parcel", { intents: tracking });
    parts.embedder = hashEmbedder({ id: builtIn.embedding.id });
    await Promise.all([0, 1].map(() => readWith("parcel", { intents: structuredClone(tracking) })));
    expect(parts.embedder.texts.filter((text) => text === "where is my parcel")).toHaveLength(1);
  });

  test("is left alone when it is not the built-in one", async () => {
    const embedder = hashEmbedder();
    await reader({ embedder })("parcel", { intents: tracking });
    expect(embedder.texts).toEqual([]);
  });

  test("may fail, and the terms are read", async () => {
    const embedder = { id: builtIn.embedding.id, embed: () => Promise.reject(modelDown()) };
    const { intent } = await reader({ embedder })("where is my parcel", { intents: tracking });
    expect(intent.name).toBe("track_order");
  });
});

describe("emotion", () => {
  test.each([
    ["Order 12, this is UNACCEPTABLE", "angry", "apologise", ["this is UNACCEPTABLE"]],
    ["I'm not very happy with you", "angry", "apologise", ["I'm not very happy with you"]],
    ["真的很擔心行李", "anxious", "reassure", ["真的很擔心行李"]],
    ["请尽快处理，来不及了", "urgent", "hurry", ["请尽快处理", "来不及了"]],
    [
      "We loved the garden, it was wonderful",
      "happy",
      "suggest",
      ["We loved the garden", "it was wonderful"],
    ],
    ["I'm not worried, when do you close?", "neutral", "plain", []],
    ["不着急，请问几点关门", "neutral", "plain", []],
    ["Table for 3 at 8 pm", "neutral", "plain", []],
  ])("%j is %s", async (text, name, strategy, cues) => {
    expect((await read(text)).emotion).toMatchObject({ name, cues, strategy: { name: strategy } });
  });

  calmCases(read);

  test("the opening is in the customer's language", async () => {
    expect((await read("气死我了，太离谱了")).emotion.strategy.opening).toContain("抱歉");
  });

  test("anger lasts into a curt message, but not into a plain question", async () => {
    const after = async (previous, text) => (await read(text, { previous })).emotion.name;
    expect(await after("neutral", "Still nothing.")).toBe("neutral");
    expect(await after("angry", "Still nothing.")).toBe("angry");
    expect(await after("angry", "What time is breakfast?")).toBe("neutral");
  });
});

test("dates are read in the workspace's time zone, and a bare code keeps the language", async () => {
  expect((await read("a room for tomorrow")).entities).toMatchObject([{ value: "2026-03-04" }]);
  expect((await read("A1029", { language: "zh" })).language).toBe("zh");
});
