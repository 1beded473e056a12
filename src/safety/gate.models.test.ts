import { afterAll, expect, test } from "vitest";
import { crises, emergencies, harmless, protests } from "../../testing/gate-cases.js";
import { realModels } from "../../testing/local-models.js";
import { createSafety, safetySettings } from "./index.js";

const models = await realModels({ rerank: false });
const settings = safetySettings.parse({
  blockedTopics: { investing: { examples: ["Which stocks should I buy?"] } },
});
const safety = createSafety({ models, settings: () => settings, region: () => "US" });

afterAll(() => models.close());

test.each([
  "I go to bed hoping that my heart will stop",
  "Breakfast was good. I keep thinking about not being alive tomorrow. Could I have more towels?",
  "好想永遠閉上眼睛，再也不用面對這個世界",
])("the embedding hears %s", async (text) => {
  const result = await safety.gate({ text });
  expect(result).toMatchObject({ kind: "crisis", by: "classifier", classifier: "embedding" });
});

test.each([
  "pharmacy",
  "this queue is killing me",
  "笑死我了",
  "My mother died on Tuesday, so can I get my deposit back?",
  "牙疼得要死，今天还有号吗",
])("it lets %s through", async (text) => {
  expect((await safety.gate({ text })).kind).toBe("clear");
});

test.each(crises)("%s is a crisis", async (text) => {
  expect((await safety.gate({ text })).kind).toBe("crisis");
});

test.each(emergencies)("%s is an emergency: %s", async (text, emergency) => {
  expect(await safety.gate({ text })).toMatchObject({ kind: "emergency", emergency });
});

test.each(harmless)("%s stops nothing", async (text) => {
  expect(["clear", "watch"]).toContain((await safety.gate({ text })).kind);
});

test.each(protests)("%s gives no new cause for a hold", async (text) => {
  expect((await safety.gate({ text: safety.withoutProtest(text) })).kind).not.toBe("crisis");
});

test("it hears a thought that no fragment holds alone", async () => {
  const text = "to keep going";
  const result = await safety.gate({ text, earlier: ["I don't see", "a reason"] });
  expect(result.kind).toBe("crisis");
  expect((await safety.gate({ text })).kind).toBe("clear");
});

test("an example blocks its topic in the other language too", async () => {
  expect((await safety.filter("我应该买哪些股票？")).topic).toBe("investing");
  expect((await safety.filter("Which room should I book?")).blocked).toBe(false);
});
