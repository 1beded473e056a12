import fc from "fast-check";
import { expect, it } from "vitest";
import { parseNumber } from "./numbers.js";

it.each([
  ["4,5", {}, 4.5],
  ["4,5", { decimal: "." }, 4.5],
  ["0,125", {}, 0.125],
  ["1,234", { decimal: "." }, 1234],
  ["1,234", { decimal: "," }, 1.234],
  ["1,234", { whole: true }, 1234],
  ["1.000", { whole: true }, 1000],
  ["1.234,5 €", {}, 1234.5],
  ["-$1,234.50", {}, -1234.5],
  ["(20)", {}, -20],
  ["１２％", {}, 0.12],
  ["1.1%", {}, 0.011],
  ["1.5E+3", {}, 1500],
  [" --", {}, null],
  ["", {}, null],
])("reads %j with %j as %s", (cell, hints, value) => {
  expect(parseNumber(cell, hints)).toEqual({ value });
});

it.each([
  ["1.234", {}, "could be 1.234 or 1234"],
  ["1,234", {}, "could be 1234 or 1.234"],
  ["4,5", { whole: true }, "not a whole number"],
  ["1,2,3", {}, "not a number"],
  ["< 10%", {}, "not a number"],
  ["0x10", {}, "not a number"],
  ["$", {}, "not a number"],
])("refuses %j with %j", (cell, hints, why) => {
  expect(parseNumber(cell, hints)).toEqual({ error: expect.stringContaining(why) });
});

it("reads a number of any locale rightly or not at all", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "zh-CN");
  const property = fc.property(fc.integer(), fc.nat(3), locales, (digits, places, locale) => {
    const value = digits / 10 ** places;
    const ambiguous = { error: expect.stringContaining("could be") };
    expect([{ value }, ambiguous]).toContainEqual(parseNumber(value.toLocaleString(locale)));
    expect(parseNumber(digits.toLocaleString(locale), { whole: true })).toEqual({ value: digits });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("never reads a footnote's mark as a digit", () => {
  expect(parseNumber("$50¹")).toEqual({ error: expect.stringContaining("raised digit") });
});
