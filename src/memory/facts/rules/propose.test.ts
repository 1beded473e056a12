import fc from "fast-check";
import { expect, it } from "vitest";
import { describeFact } from "../describe.js";
import { withDates } from "../written-dates.js";
import { proposeByRules, statesFacts } from "./propose.js";

const found = (text: string, role: "customer" | "agent" = "customer") =>
  proposeByRules({ role, text }).map(
    ({ subject, attribute, value }) => `${subject}/${attribute}=${value}`,
  );

it.each([
  ["Hi, I'm Anna and I live in Paris.", ["customer/name=Anna", "customer/home=Paris"]],
  ["I’M ALLERGIC TO NUTS, is the cake safe?", ["customer/allergy=NUTS"]],
  [
    "My brother got a new job. He lives in Hull",
    ["brother/event=My brother got a new job", "brother/home=Hull"],
  ],
  ["I prefer aisle seats to window seats", ["customer/likes:seat=aisle seats"]],
  ["Please remember that my locker is 42", ["customer/note=my locker is 42"]],
  ["我叫李明，今年30岁，住在成都", ["customer/name=李明", "customer/age=30", "customer/home=成都"]],
  ["我有一个哥哥，住在西安", ["customer/family=一个哥哥", "brother/home=西安"]],
  ["我對堅果、芒果過敏", ["customer/allergy=堅果", "customer/allergy=芒果"]],
  ["小王是医生，住在杭州", []],
  ["If I get the job, I live in Berlin", []],
  ['She wrote "I live in Tokyo"', []],
  ["Don't forget my towel", []],
  ["我住302房间", []],
])("reads %s", (text, facts) => expect(found(text)).toEqual(facts));

it("takes from an agent only what it promises", () => {
  expect(found("You live in Oslo. We will call you tomorrow.", "agent")).toEqual([
    "agent/promise=We will call you tomorrow",
  ]);
  expect(found("我们会在明天联系您。", "agent")).toEqual(["agent/promise=我们会在明天联系您"]);
  expect(found("We will refund you if the item is faulty.", "agent")).toEqual([]);
});

it("does not count a mood or a wish to buy as a statement of fact", () => {
  const texts = ["I'm vegan", "I'm so stressed", "I'm looking for a coat", "hello"];
  expect(texts.map(statesFacts)).toEqual([true, false, false, false]);
});

it.each([
  ["I live at 12 Elm Street", "en", "You live at 12 Elm Street."],
  ["My son is allergic to eggs", "en", "Your son is allergic to eggs."],
  ["my dog's name is Rex", "en", "Your dog's name is Rex."],
  ["我妹妹住在巴黎", "zh", "您的妹妹住在巴黎。"],
] as const)("reads %s back", (text, language, sentence) => {
  expect(describeFact(proposeByRules({ role: "customer", text })[0], language)).toBe(sentence);
});

it("writes weeks, months and years as dates", () => {
  const written = withDates("next week, last month, 明年, 下个月", Date.UTC(2025, 11, 31), "UTC");
  expect(written).toBe("in the week of 2026-01-05, in 2025-11, 2026年, 2026年1月");
});

it("takes any text, and proposes only its own words", () => {
  const openers = fc.constantFrom(
    "I live in ",
    "I'm allergic to ",
    "我喜欢",
    "我住",
    ", ",
    " and ",
    "ﬁ",
    "。",
  );
  const holds = (pieces: string[]) => {
    const text = pieces.join("");
    for (const { quote, value } of proposeByRules({ role: "customer", text })) {
      expect(text).toContain(quote);
      expect(quote).toContain(value);
    }
  };
  fc.assert(fc.property(fc.array(fc.oneof(openers, fc.string({ unit: "grapheme" }))), holds), {
    seed: 4,
    numRuns: 500,
  });
});
