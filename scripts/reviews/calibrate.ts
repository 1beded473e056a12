import { starsFrom } from "../../src/reviews/analyse/judge.js";

const STEPS = 1500;
const RATE = 0.3;
/** In stars. Past it an error counts by its size and not its square, as in `mae`. */
const KNEE = 0.5;

export interface Observed {
  signs: number[];
  stars: number;
  weight: number;
}

/**
 * Weights for `starsFrom`, drawn towards `prior` by `pull`. None but the constant's is negative,
 * so kinder words never lower the stars.
 */
export function calibrate(rows: Observed[], prior: number[], pull: number): number[] {
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  let weights = prior;
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => pull * (weight - (prior[at] ?? 0)));
    for (const { signs, stars, weight } of rows) {
      const estimate = starsFrom(signs, weights);
      const error = Math.max(-KNEE, Math.min(KNEE, estimate - stars));
      const slope = (error * (estimate - 1) * (5 - estimate) * weight) / (4 * total);
      for (let at = 0; at < signs.length; at++) {
        gradient[at] = (gradient[at] ?? 0) + slope * (signs[at] ?? 0);
      }
    }
    weights = weights.map((weight, at) => {
      const moved = weight - RATE * (gradient[at] ?? 0);
      return at === 0 ? moved : Math.max(0, moved);
    });
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}
