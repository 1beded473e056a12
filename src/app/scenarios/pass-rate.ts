import type { Run } from "./types.js";

type Outcomes = Pick<Run, "status">[];

export function countOf(runs: Outcomes, wanted: Run["status"]): number {
  return runs.filter(({ status }) => status === wanted).length;
}

/**
 * pass^k, the chance that k runs all pass. From c passes in n runs its unbiased estimate is
 * C(c, k) / C(n, k). What was not run is no part of n, and with fewer than k runs there is none.
 */
export function passHat(runs: Outcomes, k: number): number | undefined {
  const passes = countOf(runs, "passed");
  const judged = passes + countOf(runs, "failed");
  if (judged < k) return undefined;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passes - drawn) / (judged - drawn);
  return chance;
}

export interface PassRate {
  k: number;
  rate: number;
  /** How many scenarios had k runs to estimate it from. */
  scenarios: number;
}

/** The mean over scenarios, for k = 1, 2, 4 and so on, and for the number of repeats. */
export function passRates(results: { runs: Outcomes }[]): PassRate[] {
  const repeats = Math.max(0, ...results.map(({ runs }) => runs.length));
  const sizes = [];
  for (let k = 1; k < repeats; k *= 2) sizes.push(k);
  return [...sizes, repeats].flatMap((k) => {
    const rates = results.flatMap(({ runs }) => passHat(runs, k) ?? []);
    const total = rates.reduce((sum, rate) => sum + rate, 0);
    return rates.length > 0 ? [{ k, rate: total / rates.length, scenarios: rates.length }] : [];
  });
}
