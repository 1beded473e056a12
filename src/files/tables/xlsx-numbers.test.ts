import { expect, it } from "vitest";
import { formatNumber } from "./xlsx-numbers.js";

it.each([
  ['0!.0,"万元"', 3850000, "385.0万元"],
  ['0\\.0,"万元"', 3850000, "385.0万元"],
  ["0!.0000", 123456, "12.3456"],
  ['"Sale!."0', 5, "Sale!.5"],
  ["0\\!", 5, "5!"],
  ["0!", 5, "5!"],
])("%s shows %d as %s", (pattern, value, shown) => {
  expect(formatNumber(value, pattern, { style: "shown", from1904: false })).toBe(shown);
});
