import { expect, test } from "vitest";
import { originOf } from "../widget/origin.js";
import { changesBetween, withValue } from "./values.js";
import { withText } from "./wording.js";

const SAVED = {
  name: "Mei",
  persona: { tone: "warm", modes: { a: {} } },
  words: ["a", "b"],
  desk: null,
};

test.each([
  [["name"], "Mei", []],
  [["name"], undefined, [{ keys: ["name"] }]],
  [["persona", "tone"], "dry", [{ keys: ["persona", "tone"], value: "dry" }]],
  [["words", 1], "c", [{ keys: ["words"], value: ["a", "c"] }]],
  [["desk", "askForRating"], false, [{ keys: ["desk", "askForRating"], value: false }]],
  [["tools", "policies", "refund"], {}, [{ keys: ["tools", "policies", "refund"], value: {} }]],
  [["widget", "greeting"], undefined, []],
])("setting %j to %j sends only that", (keys, value, changes) => {
  expect(changesBetween(SAVED, withValue(SAVED, keys, value, SAVED))).toEqual(changes);
});

test("what is typed and then deleted changes nothing", () => {
  const typed = withValue(SAVED, ["widget", "greeting", "en"], "Hi", SAVED);
  expect(withValue(typed, ["widget", "greeting", "en"], undefined, SAVED)).toEqual(SAVED);
});

test.each([
  ["Hi", "你好", { en: "Hi", zh: "你好" }],
  [{ en: "Hi", es: "Hola" }, "你好", { en: "Hi", es: "Hola", zh: "你好" }],
  [{ en: "Hi", zh: "你好" }, "", { en: "Hi" }],
  [{ zh: "你好" }, "", undefined],
])("the Chinese of %j becomes %j, and no other language changes", (wording, text, expected) => {
  expect(withText(wording, "zh", text)).toEqual(expected);
});

test.each([
  ["Example.com", "https://example.com"],
  ["http://localhost:3000/shop?a=1", "http://localhost:3000"],
  ["*", "*"],
  ["*.example.com", "*.example.com"],
  ["not a site", "not a site"],
])("the allowed site %s is saved as %s", (typed, origin) => {
  expect(originOf(typed)).toBe(origin);
});
