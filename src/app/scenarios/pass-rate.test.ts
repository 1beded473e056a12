import { expect, test } from "vitest";
import { passHat, passRates } from "./pass-rate.js";

const runs = (marks) =>
  [...marks].map((mark) => ({ status: { P: "passed", F: "failed", N: "not_run" }[mark] }));

test.each([
  ["PPPF", 1, 3 / 4],
  ["PPPF", 2, 1 / 2],
  ["PPPF", 3, 1 / 4],
  ["PPPF", 4, 0],
  ["PPPPPFFF", 2, 10 / 28],
  ["PFFF", 3, 0],
  ["PPNN", 2, 1],
])("pass^k of %s at k = %d is C(c, k) / C(n, k)", (marks, k, rate) => {
  expect(passHat(runs(marks), k)).toBeCloseTo(rate);
});

test("the overall rate is the mean over the scenarios that have k runs to judge", () => {
  expect(passRates(["PPF", "PPN", "NNN"].map((marks) => ({ runs: runs(marks) })))).toEqual([
    { k: 1, rate: expect.closeTo(5 / 6), scenarios: 2 },
    { k: 2, rate: expect.closeTo(2 / 3), scenarios: 2 },
    { k: 3, rate: 0, scenarios: 1 },
  ]);
});
