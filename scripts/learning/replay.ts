// Replays real headline tests through `rapport campaign allocate`. See docs/learning.md.
// usage: tsx scripts/learning/replay.ts WORKSPACE DATA/bandit/upworthy.jsonl [DAYS_BETWEEN_ROUNDS]
import { execFileSync } from "node:child_process";
import { randomBinomial, randomLcg } from "d3-random";
import { z } from "zod";
import { readRows } from "../../src/evals/rows.js";

const ROUNDS = 20;
const [workspace = ".", file = "", days = "1"] = process.argv.slice(2);
const binomial = randomBinomial.source(randomLcg(0.5));
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

const row = z.object({ arms: z.array(z.object({ impressions: z.number(), clicks: z.number() })) });
const tests = (await readRows(file, row, '{"arms": [{"impressions": 100, "clicks": 3}]}')).map(
  ({ arms }) => ({
    rates: arms.map(({ impressions, clicks }) => clicks / impressions),
    perRound: sum(arms.map(({ impressions }) => impressions)) / ROUNDS,
    results: [] as object[],
  }),
);

function allocate(): Record<string, number>[] {
  const input = tests.map(({ results }) => JSON.stringify({ results })).join("\n");
  const command = ["dist/cli/main.js", "--dir", workspace, "campaign", "allocate", "--jsonl"];
  const output = execFileSync(process.execPath, command, { input, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).split);
}

let clicks = 0;
for (let round = 0; round < ROUNDS; round++) {
  const date = new Date(Date.UTC(2026, 0, 1 + round * Number(days))).toISOString().slice(0, 10);
  const splits = round > 0 ? allocate() : [];
  for (const [index, test] of tests.entries()) {
    for (const [arm, rate] of test.rates.entries()) {
      const impressions = Math.round(
        test.perRound * (splits[index]?.[arm] ?? 1 / test.rates.length),
      );
      const won = binomial(impressions, rate)();
      test.results.push({ variant: String(arm), date, impressions, clicks: won });
      clicks += won;
    }
  }
}
const even = sum(
  tests.map(({ rates, perRound }) => (perRound * ROUNDS * sum(rates)) / rates.length),
);
console.log(
  `${tests.length} tests: ${(100 * (clicks / even - 1)).toFixed(1)}% more clicks than an even split`,
);
