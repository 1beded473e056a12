import { randomNormal } from "d3-random";
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { DAY_MS } from "../../durations.js";
import type { Estimate } from "./types.js";

const Z_95 = 1.96;
const MOST_STEPS = 50;

/** One variant in one period. Its log rate is the period's own, plus the effect of each feature. */
export interface Cell {
  features: string[];
  trials: number;
  successes: number;
}

/** Variants that ran side by side. Nothing is ever compared across two of these. */
export interface Period {
  /** Its last day, as YYYY-MM-DD. */
  date: string;
  cells: Cell[];
}

export interface Prior {
  /** Each feature, with how far from nothing its effect is expected to lie, in log rate. */
  spreads: Map<string, number>;
  halfLifeDays: number;
}

/**
 * What is known of each feature's effect. Given a period's total, its successes fall among its
 * variants by their impressions and effects alone, so a good or a bad week cancels out. This is
 * the normal approximation at the mode of that likelihood.
 */
export class Posterior {
  readonly #index: Map<string, number>;
  readonly #mean: number[];
  /** Times its own transpose, it gives the covariance. */
  readonly #root: number[][];

  constructor(periods: Period[], prior: Prior) {
    this.#index = new Map([...prior.spreads.keys()].map((feature, index) => [feature, index]));
    const precisions = [...prior.spreads.values()].map((spread) => spread ** -2);
    const weighted = withWeights(periods, prior.halfLifeDays);
    let mean = Matrix.zeros(precisions.length, 1);
    let curvature = Matrix.diag(precisions);
    for (let step = 0; step < MOST_STEPS; step++) {
      curvature = Matrix.diag(precisions);
      const slope = curvature.mmul(mean).neg();
      for (const period of weighted) this.#addPeriod(period, mean, slope, curvature);
      const move = new CholeskyDecomposition(curvature).solve(slope);
      const length = Matrix.abs(move).max();
      // Newton's step overshoots when one variant has nearly all the successes.
      mean = mean.add(move.div(Math.max(1, length)));
      if (length < 1e-4) break;
    }
    const covariance = new CholeskyDecomposition(curvature).solve(Matrix.eye(precisions.length));
    const symmetric = Matrix.add(covariance, covariance.transpose()).div(2);
    this.#mean = mean.getColumn(0);
    this.#root = new CholeskyDecomposition(symmetric).lowerTriangularMatrix.to2DArray();
  }

  /**
   * Plausible values of the summed effects of each group of features, a row a draw. Draws come in
   * mirrored pairs, so that two equal variants get equal shares. `spread` scales the uncertainty.
   */
  draw(groups: string[][], pairs: number, random: () => number, spread = 1): number[][] {
    const normal = randomNormal.source(random)(0, spread);
    const sums = groups.map((group) => this.#sum(group.map((feature) => [feature, 1])));
    return Array.from({ length: pairs }, () => {
      const noise = this.#mean.map(() => normal());
      const offsets = sums.map(({ loadings }) => dot(loadings, noise));
      return [1, -1].map((sign) => sums.map(({ mean }, at) => mean + sign * (offsets[at] ?? 0)));
    }).flat();
  }

  /** A weighted sum of effects, as a lift in rate. */
  lift(weights: [feature: string, weight: number][]): Estimate {
    const { mean, loadings } = this.#sum(weights);
    const margin = Z_95 * Math.sqrt(dot(loadings, loadings));
    return {
      value: Math.expm1(mean),
      low: Math.expm1(mean - margin),
      high: Math.expm1(mean + margin),
    };
  }

  #sum(weights: [string, number][]): { mean: number; loadings: number[] } {
    let mean = 0;
    let loadings = this.#mean.map(() => 0);
    for (const [feature, weight] of weights) {
      const index = this.#index.get(feature) ?? -1;
      mean += weight * (this.#mean[index] ?? 0);
      loadings = loadings.map((sum, column) => sum + weight * (this.#root[index]?.[column] ?? 0));
    }
    return { mean, loadings };
  }

  #addPeriod({ cells, weight }: Weighted, mean: Matrix, slope: Matrix, curvature: Matrix): void {
    const rows = cells.map((cell) => {
      const indexes = cell.features.flatMap((feature) => this.#index.get(feature) ?? []);
      const effect = indexes.reduce((sum, index) => sum + mean.get(index, 0), 0);
      return { indexes, successes: cell.successes, pull: cell.trials * Math.exp(effect) };
    });
    const successes = total(rows.map((row) => row.successes));
    const pull = total(rows.map((row) => row.pull));
    const shares = new Map<number, number>();
    for (const row of rows) {
      const share = row.pull / pull;
      for (const i of row.indexes) {
        add(slope, i, 0, weight * (row.successes - successes * share));
        shares.set(i, (shares.get(i) ?? 0) + share);
        for (const j of row.indexes) add(curvature, i, j, weight * successes * share);
      }
    }
    for (const [i, first] of shares) {
      for (const [j, second] of shares)
        add(curvature, i, j, -weight * successes * (first * second));
    }
  }
}

type Weighted = Period & { weight: number };

/** Age is counted back from the newest result, so the same results always give the same answer. */
function withWeights(periods: Period[], halfLifeDays: number): Weighted[] {
  const newest = periods.reduce((latest, { date }) => Math.max(latest, Date.parse(date)), 0);
  return periods
    .map(({ date, cells }) => ({
      date,
      cells: cells.filter(({ trials }) => trials > 0),
      weight: 0.5 ** ((newest - Date.parse(date)) / DAY_MS / halfLifeDays),
    }))
    .filter(({ cells }) => cells.length > 1);
}

function add(matrix: Matrix, row: number, column: number, amount: number): void {
  matrix.set(row, column, matrix.get(row, column) + amount);
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

export function total(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
