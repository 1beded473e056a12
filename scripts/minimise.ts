/** It shrinks to nothing, so that the weights settle. */
const STEP = 0.15;

/** Adam from all zeros, so that the result owes nothing to weights found on other rows. */
export function minimise(
  size: number,
  steps: number,
  slopeAt: (weights: number[]) => number[],
): number[] {
  const state = Array.from({ length: size }, () => ({ weight: 0, mean: 0, square: 0 }));
  for (let step = 1; step <= steps; step++) {
    const slopes = slopeAt(state.map(({ weight }) => weight));
    for (const [index, each] of state.entries()) {
      const slope = slopes[index] ?? 0;
      each.mean = 0.9 * each.mean + 0.1 * slope;
      each.square = 0.99 * each.square + 0.01 * slope ** 2;
      const spread = Math.sqrt(each.square / (1 - 0.99 ** step)) + 1e-8;
      each.weight -= (STEP * (1 - step / steps) * each.mean) / (1 - 0.9 ** step) / spread;
    }
  }
  return state.map(({ weight }) => weight);
}
