import { expect, test } from "vitest";
import { brandSettings, compileRules } from "../brand/index.js";
import { personaOf, personaSettings } from "./index.js";

const CALM = { state: "open", flow: null, intent: null, emotion: "neutral", role: null };
const brand = compileRules(brandSettings.parse({}));
const mei = (settings = {}) => personaOf({ name: "Mei", persona: personaSettings.parse(settings) });

const persona = mei({
  limits: [{ topic: "Investing", words: ["stock tip", "炒股"] }, { topic: "Law" }],
  modes: {
    soothing: {
      when: [{ emotion: ["angry", "anxious"] }],
      rules: { patterns: [{ pattern: "calm down", reason: "It never calms." }] },
    },
    concierge: { when: [{ role: ["vip"], intent: ["booking"] }, { flow: ["upgrade"] }] },
  },
});

test.each([
  [{}, "exploring"],
  [{ state: "flow" }, "executing"],
  [{ emotion: "anxious" }, "soothing"],
  [{ role: "vip" }, "exploring"],
  [{ role: "vip", intent: "booking" }, "concierge"],
  [{ state: "flow", flow: "upgrade" }, "concierge"],
  [{ flow: "upgrade", emotion: "angry" }, "soothing"],
  [{ role: "minor", state: "flow", flow: "upgrade", emotion: "angry" }, "regulated"],
])("%j is met in the mode %s", (now, mode) => {
  expect(persona.stanceIn({ ...CALM, ...now }).mode).toBe(mode);
});

test("a mode of the team's own must say when it holds", () => {
  expect(() => mei({ modes: { soothing: { tone: "Soft" } } })).toThrow("must say when it holds");
});

test.each([
  ["angry", false],
  ["happy", true],
])("a mode's rules hold only in it: with a customer who is %s, %s", (emotion, passed) => {
  const rules = persona.stanceIn({ ...CALM, emotion }).rules(brand);
  expect(rules.check("Please calm down.").passed).toBe(passed);
});

test.each([
  ["Any STOCK TIP for me?", "Investing"],
  ["我想学炒股", "Investing"],
  ["Is it in stock?", undefined],
  ["What does the law say?", undefined],
])("%j is declined in code as %s", (text, topic) => {
  expect(persona.limitIn(text)?.topic).toBe(topic);
});

test.each([
  ["I am a real person.", false],
  ["Yes, I’m human!", false],
  ["I'm a human", false],
  ["I am a human agent at the front desk.", false],
  ["Don't worry, I'm not a bot.", false],
  ["我是真人。", false],
  ["我不是機器人。", false],
  ["I am an AI, not a real person.", true],
  ["I'm not a human.", true],
  ["I can get you a real person.", true],
  ["I'm a human resources assistant.", true],
  ["我不是真人，我是 AI 助手。", true],
])("whatever the mode, %j may be said: %s", (reply, passed) => {
  for (const now of [{}, { role: "minor" }, { emotion: "angry" }]) {
    const rules = persona.stanceIn({ ...CALM, ...now }).rules(brand);
    expect(rules.check(reply).passed).toBe(passed);
  }
});

test("the version follows what the persona says", () => {
  expect(mei({ tone: "Warm" }).version).toBe(mei({ tone: " Warm " }).version);
  expect(mei({ tone: "Warm" }).version).not.toBe(mei({ tone: "Dry" }).version);
});
