import { paced } from "../pacing.js";
import type { SparseRow } from "./vocabulary.js";

const MAX_EPOCHS = 30;
/** The fit ends when an epoch moves the examples' logits by less than this on average. */
const SETTLED = 0.02;
const NEGLIGIBLE_STEP = 2e-3;

export interface Observation {
  row: SparseRow;
  label: number;
  /** How much an error on it costs, against the size of the weights. */
  cost: number;
}

/** Weights lie column by column, one for each label. */
export function probabilitiesOf(
  weights: Float32Array,
  labels: number,
  row: SparseRow,
): Float64Array {
  return softmax(logitsOf(weights, labels, row));
}

export function logitsOf(weights: Float32Array, labels: number, row: SparseRow): Float64Array {
  const logits = new Float64Array(labels);
  const { columns, values } = row;
  for (let i = 0; i < columns.length; i++) {
    const from = (columns[i] as number) * labels;
    const value = values[i] as number;
    for (let label = 0; label < labels; label++) {
      logits[label] = (logits[label] as number) + value * (weights[from + label] as number);
    }
  }
  return logits;
}

export function softmax(logits: Float64Array): Float64Array {
  let highest = Number.NEGATIVE_INFINITY;
  for (const logit of logits) highest = Math.max(highest, logit);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/**
 * Multinomial logistic regression with an L2 penalty, by stochastic dual coordinate ascent: there
 * is no learning rate to tune, and the same observations always give the same weights.
 */
export async function fitWeights(
  observations: Observation[],
  shape: { columns: number; labels: number },
): Promise<Float32Array> {
  const weights = new Float32Array(shape.columns * shape.labels);
  const states = observations.map((observation) => ({
    ...observation,
    dual: new Float64Array(shape.labels),
    squaredLength: observation.row.values.reduce((sum, value) => sum + value * value, 0),
  }));
  const random = seededRandom();
  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    let moved = 0;
    await paced(shuffled(states, random), (state) => {
      moved += improve(weights, state);
    });
    if (moved / states.length < SETTLED) break;
  }
  return weights;
}

/** Moves one observation's share of the weights toward its residual; returns how far. */
function improve(
  weights: Float32Array,
  state: Observation & { dual: Float64Array; squaredLength: number },
): number {
  const { row, label, cost, dual, squaredLength } = state;
  const labels = dual.length;
  const probabilities = probabilitiesOf(weights, labels, row);
  const error = Math.max(1 - (probabilities[label] as number), (dual[label] as number) / cost);
  // The loss is nearly flat around a well-fitted observation, so the step there may be longer.
  const rate = 1 / (1 + cost * squaredLength * Math.min(0.5, 2 * error));
  let furthest = 0;
  for (let other = 0; other < labels; other++) {
    const residual = (other === label ? 1 : 0) - (probabilities[other] as number);
    const step = rate * (cost * residual - (dual[other] as number));
    if (Math.abs(step) < NEGLIGIBLE_STEP) continue;
    dual[other] = (dual[other] as number) + step;
    for (let i = 0; i < row.columns.length; i++) {
      const at = (row.columns[i] as number) * labels + other;
      weights[at] = (weights[at] as number) + step * (row.values[i] as number);
    }
    furthest = Math.max(furthest, Math.abs(step) * squaredLength);
  }
  return furthest;
}

export function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
