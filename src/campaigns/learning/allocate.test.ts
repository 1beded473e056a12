import fc from "fast-check";
import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";
import { learningSettings, splitFor } from "./index.js";

type Row = [variant: string, date: string, clicks: number, impressions: number];
const resultsOf = (rows: Row[]) =>
  rows.map(([variant, date, clicks, impressions]) => ({ variant, date, clicks, impressions }));
const split = (...rows: Row[]) =>
  splitFor({ results: resultsOf(rows) }, learningSettings.parse({}));
const [ONE, TWO] = ["2026-03-02", "2026-03-09"];

test("a variant that wins every week leads, though it loses on the totals", () => {
  const result = split(
    ["A", ONE, 7, 100],
    ["B", ONE, 60, 1000],
    ["A", TWO, 30, 1000],
    ["B", TWO, 2, 100],
  );
  expect(result.leader).toBe("A");
  expect(result.split.A).toBeGreaterThan(0.6);
});

test.each<[string, Row[]]>([
  [
    "too few impressions",
    [
      ["A", ONE, 30, 50],
      ["B", ONE, 1, 50],
    ],
  ],
  [
    "a tie",
    [
      ["A", ONE, 50, 1000],
      ["B", ONE, 50, 1000],
    ],
  ],
  [
    "no clicks",
    [
      ["A", ONE, 0, 1000],
      ["B", ONE, 0, 1000],
    ],
  ],
  [
    "no shared period",
    [
      ["A", ONE, 90, 1000],
      ["B", TWO, 10, 1000],
    ],
  ],
])("with %s there is no leader, and the split is even", (_name, rows) => {
  const result = split(...rows);
  expect(result.leader).toBeNull();
  expect(result.split.A).toBeCloseTo(0.5);
});

test("a sure loser keeps the floor, and a newcomer gets an even share", () => {
  const result = split(["A", ONE, 900, 9000], ["B", ONE, 9, 9000], ["C", ONE, 0, 0]);
  expect(result.split.B).toBeCloseTo(0.02);
  expect(result.split.C).toBeCloseTo(1 / 3);
});

test("old results count for less", () => {
  const old = "2025-03-02";
  expect(
    split(["A", old, 160, 2000], ["B", old, 80, 2000], ["A", ONE, 50, 1000], ["B", ONE, 90, 1000])
      .leader,
  ).toBe("B");
});

test("any results give shares that add up to one and respect the floor", () => {
  const row = fc
    .tuple(
      fc.constantFrom("A", "B", "__proto__"),
      fc.constantFrom(ONE, TWO),
      fc.nat(100),
      fc.nat(1e9),
    )
    .map(
      ([variant, date, percent, shown]): Row => [
        variant,
        date,
        Math.floor((shown * percent) / 100),
        shown,
      ],
    );
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const shares = Object.values(split(...rows).split);
      expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.02);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the command answers each line, and names an impossible one", async () => {
  const tests = [
    resultsOf([
      ["A", ONE, 90, 1000],
      ["B", ONE, 40, 1000],
    ]),
    resultsOf([["A", ONE, 9, 5]]),
  ];
  const args = ["--dir", await testWorkspace(), "campaign", "allocate", "--jsonl"];
  const { code, lines } = await runCli(
    args,
    tests.map((results) => ({ results })),
  );
  expect(code).toBe(2);
  expect(lines).toMatchObject([
    { leader: "A" },
    { error: { message: expect.stringContaining("more clicks than impressions") } },
  ]);
});
