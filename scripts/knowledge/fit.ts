import {
  type Formulas,
  formulasFor,
  isLookAlike,
  type Stage,
} from "../../src/knowledge/answers/confidence.js";
import type { Signals } from "../../src/knowledge/answers/signals.js";
import { minimise } from "../minimise.js";
import type { Row } from "./rows.js";

const STEPS = 200;
/** Keeps a weight small unless the questions insist. */
const DECAY = 6e-4;

export interface Weighted extends Row {
  weight: number;
}

/** Each signal's spread, so that the decay weighs on all alike. Those that never vary are left out. */
function scalesOf(all: Signals[]): { name: keyof Signals; mean: number; spread: number }[] {
  const names = Object.keys(all[0] ?? {}) as (keyof Signals)[];
  const average = (of: (one: Signals) => number) =>
    all.reduce((sum, one) => sum + of(one), 0) / all.length;
  return names
    .map((name) => {
      const mean = average((one) => one[name]);
      return { name, mean, spread: Math.sqrt(average((one) => (one[name] - mean) ** 2)) };
    })
    .filter(({ spread }) => spread > 1e-6);
}

/** An excerpt's scaled signals, and where the weights of each formula that judges it begin. */
interface Observation {
  isRight: boolean;
  offsets: number[];
  values: number[];
}

function addSlopes(
  { weight, cases }: { weight: number; cases: Observation[] },
  weights: number[],
  slopes: number[],
): void {
  const odds = cases.map(({ offsets, values }) => {
    let logOdds = 0;
    for (const offset of offsets) {
      for (let at = 0; at < values.length; at++)
        logOdds += (weights[offset + at] ?? 0) * (values[at] ?? 0);
    }
    return Math.exp(logOdds);
  });
  const ofAll = odds.reduce((sum, one) => sum + one, 1);
  const ofRight = odds.reduce((sum, one, at) => sum + (cases[at]?.isRight ? one : 0), 0);
  cases.forEach(({ isRight, offsets, values }, place) => {
    const own = odds[place] ?? 0;
    const error = weight * (own / ofAll - (isRight ? own / ofRight : 0));
    for (const offset of offsets) {
      values.forEach((value, at) => {
        slopes[offset + at] = (slopes[offset + at] ?? 0) + error * value;
      });
    }
  });
}

/** A softmax over each question's shortlist and "none of them". */
export function fitFormulas(rows: Weighted[], stage: Stage): Formulas {
  const scales = scalesOf(
    rows.flatMap((row) => row[stage].shortlist.map(({ signals }) => signals)),
  );
  const formulas = [
    ...new Set(
      rows.flatMap((row) => row[stage].shortlist.flatMap((one) => formulasFor(one, row.passages))),
    ),
  ];
  const width = scales.length + 1;
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  const questions = rows.map((row) => ({
    weight: row.weight / total,
    // A rule deals with look-alikes. Fitted on them, the formula would doubt every reworded entry.
    cases: row[stage].shortlist
      .filter((one) => !isLookAlike(one))
      .map((one) => ({
        isRight: one.isRight,
        offsets: formulasFor(one, row.passages).map((name) => formulas.indexOf(name) * width),
        values: [1, ...scales.map(({ name, mean, spread }) => (one.signals[name] - mean) / spread)],
      })),
  }));

  const fitted = minimise(formulas.length * width, STEPS, (weights) => {
    const slopes = weights.map((weight) => weight * DECAY);
    for (const question of questions) addSlopes(question, weights, slopes);
    return slopes;
  });

  const rounded = (value: number): number => Number(value.toFixed(3));
  return Object.fromEntries(
    formulas.map((formula, place) => {
      const [bias = 0, ...weights] = fitted.slice(place * width, (place + 1) * width);
      const unscaled = scales.map((scale, at) => ({
        ...scale,
        weight: (weights[at] ?? 0) / scale.spread,
      }));
      const shift = unscaled.reduce((sum, { weight, mean }) => sum + weight * mean, 0);
      const named = unscaled.map(({ name, weight }) => [name, rounded(weight)]);
      return [formula, { bias: rounded(bias - shift), ...Object.fromEntries(named) }];
    }),
  );
}
