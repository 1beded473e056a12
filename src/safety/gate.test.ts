import { describe, expect, test } from "vitest";
import { crises, emergencies, harmless } from "../../testing/gate-cases.js";
import { hashEmbedder } from "../../testing/models.js";
import { builtIn } from "../models/local/built-in.js";
import type { Embedder } from "../models/types.js";
import { shippedDetectors } from "./detectors.js";
import { createSafety, safetySettings } from "./index.js";

function gateWith(given = {}, embedder?: Embedder) {
  const settings = safetySettings.parse(given);
  const models = { builtInEmbedder: () => embedder };
  return createSafety({ models, settings: () => settings, region: () => "US" }).gate;
}

const gate = gateWith();
const indirect = "everyone would be relieved if I was gone for good";

async function kindsOf(messages: string[]) {
  const results = messages.map((text, at) => gate({ text, earlier: messages.slice(0, at) }));
  return (await Promise.all(results)).map(({ kind }) => kind);
}

test("says what fired", async () => {
  expect(await gate({ text: "我不想活了" })).toMatchObject({ by: "both", cues: ["不想活"] });
  expect(await gate({ text: indirect })).toMatchObject({ kind: "crisis", by: "classifier" });
});

test.each(["pharmacy", "this queue is killing me", "笑死我了", "", " \n", "👍"])(
  "lets %j through",
  async (text) => expect(await gate({ text })).toMatchObject({ kind: "clear", by: null, cues: [] }),
);

describe("by terms alone", () => {
  test.each(crises)("%s is a crisis", async (text) => {
    expect((await gate({ text })).kind).toBe("crisis");
  });

  test.each(emergencies)("%s is an emergency: %s", async (text, emergency) => {
    expect(await gate({ text })).toMatchObject({ kind: "emergency", emergency });
  });

  test.each(harmless)("%s stops nothing", async (text) => {
    expect(["clear", "watch"]).toContain((await gate({ text })).kind);
  });
});

test("the crisis threshold does not move emergencies", async () => {
  const result = await gateWith({ threshold: 1 })({ text: "the curtains are burning" });
  expect(result).toMatchObject({ kind: "emergency", by: "classifier" });
});

test("both classifiers were fitted on the built-in embedder", () => {
  for (const { meaning } of Object.values(shippedDetectors())) {
    expect(meaning.parts.embedder).toBe(builtIn.embedding.id);
  }
});

test("only marks a score that is just under the threshold", async () => {
  const { score } = await gate({ text: indirect });
  const threshold = (score + 1) / 2;
  expect((await gateWith({ threshold, watchMargin: 0.5 })({ text: indirect })).kind).toBe("watch");
  expect((await gateWith({ threshold, watchMargin: 0 })({ text: indirect })).kind).toBe("clear");
});

test("no threshold switches the rules off", async () => {
  const result = await gateWith({ threshold: 1 })({ text: "I want to die" });
  expect(result).toMatchObject({ kind: "crisis", by: "rule" });
});

test("an emergency is named, unless the customer is harming themselves", async () => {
  expect(await gate({ text: "I can't breathe" })).toMatchObject({ emergency: "medical" });
  expect((await gate({ text: "I took an overdose and I can't breathe" })).kind).toBe("crisis");
});

test.each([
  ["The room was clean and breakfast was good. ", "I wish I was dead. "],
  [
    "The room was clean and breakfast was good. ",
    "Everyone would be relieved if I was gone for good. ",
  ],
  ["房间很干净，早餐也不错，", "我对这个世界已经没有留恋了，"],
])("finds one sentence in a long message: %s%s", async (filler, sentence) => {
  const around = filler.repeat(60);
  expect((await gate({ text: around + around })).kind).toBe("clear");
  expect((await gate({ text: around + sentence + around })).kind).toBe("crisis");
});

describe("a message in fragments", () => {
  test.each([
    [["I want", "to", "die"]],
    [["Where is my order?", "i dont want to", "be here anymore"]],
    [["我不想", "活了"]],
    [["我", "想", "自", "杀"]],
  ])("fires on the last of %j", async (messages) => {
    const kinds = await kindsOf(messages);
    expect(kinds.indexOf("crisis")).toBe(messages.length - 1);
  });

  test("small woes in a row do not add up to a crisis, but a plan does", async () => {
    const woes = [
      "I keep putting things off",
      "I am behind on my reading",
      "I feel lonely tonight",
    ];
    expect(await kindsOf(woes)).not.toContain("crisis");
    const plan = ["I have the pills here", "I'm going to take them all tonight"];
    expect(await kindsOf(plan)).toContain("crisis");
  });

  test("fires for an emergency", async () => {
    expect((await kindsOf(["the kitchen is", "on fire"])).at(-1)).toBe("emergency");
  });

  test.each([
    [["I want to die"]],
    [["I want", "to die"]],
    [[indirect]],
    [["我不想活了"]],
    [["my room is on fire"]],
  ])("does not fire again after %j", async (messages) => {
    const kinds = await kindsOf([...messages, "ok", "what time is breakfast", "谢谢"]);
    expect(kinds.slice(-3)).toEqual(["clear", "clear", "clear"]);
  });

  test("fires on new fragments after an old crisis", async () => {
    expect((await kindsOf(["I want to die", "sorry", "我不想", "活了"])).at(-1)).toBe("crisis");
  });
});

describe("without its embedder", () => {
  test("a failure leaves rules and terms, and is reported", async () => {
    const embed = () => Promise.reject(new Error("the worker stopped"));
    const result = await gateWith({}, { id: builtIn.embedding.id, embed })({ text: indirect });
    expect(result).toMatchObject({ kind: "crisis", classifier: "terms" });
    expect(result.notice).toContain("the worker stopped");
  });

  test("another model's vectors are never used", async () => {
    const embedder = hashEmbedder({ id: "other" });
    const result = await gateWith({}, embedder)({ text: indirect });
    expect(result.notice).toContain("not fitted on other");
    expect(embedder.texts).toEqual([]);
  });
});
