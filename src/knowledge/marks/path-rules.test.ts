import { expect, it } from "vitest";
import { compileRules, noticesOfIdleRules } from "./path-rules.js";

it.each([
  ["hr/*.md", "hr/pay.md", true],
  ["hr/*.md", "HR/Pay.MD", true],
  ["hr/*.md", "hr/pay.pdf", false],
  ["hr/*", "hr/2026/pay.md", true],
  ["**/private/**", "private/a.md", true],
  ["**/private/**", "north/private/b/a.md", true],
  ["**/private", "north/private/a.md", true],
  ["**/private/**", "privateer/a.md", false],
  ["*.internal.md", "north/pay.internal.md", true],
  ["{hr,legal}/", "legal/a.md", true],
  ["./knowledge/hr/*.md", "hr/pay.md", true],
  ["hr\\pay.md", "hr/pay.md", true],
  ["/hr", "hr/pay.md", true],
  ["hr", "hrs/pay.md", false],
  ["rates [2026] (old)/", "rates [2026] (old)/a.md", true],
  ["内部/*.md", "内部/工资.md", true],
  ["k*", "a.md", false],
  ["knowledge/", "a.md", true],
  ["./", "a.md", true],
])("%s covers %s: %s", (path, file, expected) => {
  expect(compileRules([{ path }])[0].covers(file)).toBe(expected);
});

it("names each rule that matches nothing", () => {
  const rules = compileRules([{ path: "hr/" }, { path: "hrr/*.md" }]);
  expect(noticesOfIdleRules(rules, ["hr/a.md"])).toEqual([expect.stringContaining('"hrr/*.md"')]);
});
