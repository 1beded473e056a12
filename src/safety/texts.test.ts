import { expect, test } from "vitest";
import { fakeModels } from "../../testing/models.js";
import { createSafety, hasHelpLines, safetySettings } from "./index.js";

function safetyIn(region: string, given = {}) {
  const settings = safetySettings.parse(given);
  return createSafety({ models: fakeModels(), settings: () => settings, region: () => region });
}

test.each([
  ["US", "988", "911"],
  ["CA", "988", "911"],
  ["GB", "116 123", "999"],
  ["uk", "116 123", "999"],
  ["IE", "1800 247 247", "112"],
  ["AU", "13 11 14", "000"],
  ["CN", "12356", "110 / 120"],
  ["HK", "18111", "999"],
  ["TW", "1925", "119"],
  ["SG", "1767", "995"],
])("in %s every crisis text gives %s and %s, in either language", (region, line, emergency) => {
  const safety = safetyIn(region);
  for (const language of ["en", "zh"] as const) {
    for (const text of [safety.crisisText(language), safety.supportText(language, 3)]) {
      expect(text).toContain(line);
      expect(text).toContain(emergency);
      expect(text).toContain("AI");
    }
  }
});

test("promises no hours for 12356", () => {
  expect(safetyIn("CN").crisisText("zh") + safetyIn("CN").crisisText("en")).not.toContain("24");
});

test.each(["", "BR", "constructor"])("gives no number for the region %j", (region) => {
  const safety = safetyIn(region);
  expect(hasHelpLines(region)).toBe(false);
  expect(safety.crisisText("en")).toContain("your local emergency number");
  expect(safety.crisisText("zh") + safety.emergencyText("fire", "en")).not.toMatch(/[\d{}]/);
});

test("gives each emergency its own service", () => {
  const safety = safetyIn("CN");
  expect(safety.emergencyText("fire", "zh").match(/\d+/g)).toEqual(["119"]);
  expect(safety.emergencyText("medical", "zh").match(/\d+/g)).toEqual(["120"]);
  expect(safety.emergencyText("threat", "en").match(/\d+/g)).toEqual(["110"]);
});

test("a team's own lines replace the region's", () => {
  const crisisLines = [{ name: "Campus line", contact: "0100 200" }];
  const text = safetyIn("US", { crisisLines, emergencyNumber: "112" }).crisisText("en");
  expect(text).toContain("- Campus line: 0100 200");
  expect(text).toContain("call 112");
  expect(text).not.toMatch(/988|911/);
});

test("refuses a number that YAML may have changed", () => {
  expect(() => safetySettings.parse({ emergencyNumber: 0 })).toThrow("in quotes");
});

test.each(["en", "zh"] as const)("follow-ups in %s vary and never run out", (language) => {
  const texts = Array.from({ length: 20 }, (_, n) => safetyIn("US").supportText(language, n));
  expect(new Set(texts).size).toBe(8);
  expect(texts.filter((text, n) => text === texts[n + 1])).toEqual([]);
});

test("writes traditional characters when asked", () => {
  expect(safetyIn("TW").crisisText("zh", { traditional: true })).toContain("安心專線");
});
