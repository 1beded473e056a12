import { dot } from "../src/search/index.js";
import { minimise } from "./minimise.js";

const STEPS = 600;

export interface Case {
  values: number[];
  isTrue: boolean;
  weight: number;
}

/** Logistic regression on a few signals. `decay` keeps a weight small unless the cases insist. */
export function fitLogistic(cases: Case[], decay: number): number[] {
  const total = cases.reduce((sum, { weight }) => sum + weight, 0);
  return minimise(cases[0]?.values.length ?? 0, STEPS, (weights) => {
    const slopes = weights.map((weight) => decay * weight);
    for (const { values, isTrue, weight } of cases) {
      const error = 1 / (1 + Math.exp(-dot(values, weights))) - Number(isTrue);
      for (let at = 0; at < values.length; at++) {
        slopes[at] = (slopes[at] ?? 0) + (error * weight * (values[at] ?? 0)) / total;
      }
    }
    return slopes;
  });
}
