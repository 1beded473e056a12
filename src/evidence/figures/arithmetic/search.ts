import { roundsTo } from "../values/rounding.js";
import type { Quantity } from "../values/types.js";

/** What a figure may have been worked out from, the likeliest first. */
export interface Operands {
  /** In the figure's own unit. */
  amounts: number[];
  counts: number[];
  /** Percentages. */
  rates: number[];
  /** A less likely set is tried as if its calculations cost this much more. */
  delay: number;
}

/** Which operations the words around a figure make likely. */
export interface Wording {
  subtracts: boolean;
  divides: boolean;
}

interface Result {
  value: number;
  /** One bit for each operand that it has taken, so that none is taken twice. */
  uses: number;
}

interface Step {
  uses: number;
  /** Results are tried from the cheapest up: a sum before a difference, two terms before three. */
  cost: number;
  apply(value: number): number;
}

/** The most that a short calculation may cost, and a long one. A plain step costs 2. */
export const TWO_STEPS = 4;
export const MANY_STEPS = 10;
const MOST = { amounts: 7, counts: 3, rates: 2 };
const MOST_RESULTS = 2000;
/** Results this close to the figure are the ones that a wrong figure could hit by chance. */
const NEAR = 0.3;
/** The search ends once its results cover this share of the values near the figure. */
const MOST_CHANCE = 0.03;
const LEAST_TRIES = 3;

/** The first list may hold a price twice. The others only add what is new. */
export function merged(first: number[], ...others: number[][]): number[] {
  return [...first, ...new Set(others.flat().filter((amount) => !first.includes(amount)))];
}

function stepsOf({ amounts, counts, rates }: Operands, { subtracts, divides }: Wording): Step[] {
  const countBit = (index: number): number => 1 << (amounts.length + index);
  const addOrTake = (term: number, uses: number, cost: number): Step[] => [
    { uses, cost: cost + (subtracts ? 1 : 0), apply: (value) => value + term },
    { uses, cost: cost + (subtracts ? 0 : 2), apply: (value) => value - term },
  ];
  return [
    ...counts.flatMap((count, index): Step[] => [
      { uses: countBit(index), cost: 2, apply: (value) => value * count },
      { uses: countBit(index), cost: divides ? 2 : 6, apply: (value) => value / count },
    ]),
    ...rates.flatMap((rate, index) =>
      [rate, 100 - rate, 100 + rate].map(
        (share): Step => ({
          uses: countBit(counts.length + index),
          cost: 2,
          apply: (value) => (value * share) / 100,
        }),
      ),
    ),
    ...amounts.flatMap((amount, index) => [
      ...addOrTake(amount, 1 << index, 2),
      ...counts.flatMap((count, at) => addOrTake(amount * count, (1 << index) | countBit(at), 4)),
    ]),
  ];
}

function* takeStep(step: Step, results: readonly Result[] = []): Generator<Result> {
  for (const { value, uses } of results) {
    if (!(uses & step.uses)) yield { value: step.apply(value), uses: uses | step.uses };
  }
}

/** The results of the operands, in one batch for each cost from 1 up. */
function* resultsByCost(operands: Operands, wording: Wording): Generator<number[], undefined> {
  const steps = stepsOf(operands, wording);
  const byCost = [operands.amounts.map((value, index) => ({ value, uses: 1 << index }))];
  const seen = new Set<string>();
  for (let cost = 1; seen.size < MOST_RESULTS; cost++) {
    const reached: Result[] = [];
    for (const step of steps) {
      for (const result of takeStep(step, byCost[cost - step.cost])) {
        const key = `${result.uses} ${Math.round(result.value * 1e4)}`;
        if (!seen.has(key)) reached.push(result);
        seen.add(key);
      }
      if (seen.size >= MOST_RESULTS) break;
    }
    byCost.push(reached);
    yield reached.map(({ value }) => Math.abs(value));
  }
}

function limited({ amounts, counts, rates, delay }: Operands): Operands {
  return {
    amounts: amounts.slice(0, MOST.amounts),
    counts: [...new Set(counts)].slice(0, MOST.counts),
    rates: [...new Set(rates)].slice(0, MOST.rates),
    delay,
  };
}

/** What can be worked out from each set of operands, the simplest and likeliest first. */
export function* resultsOf(
  sets: readonly Operands[],
  wording: Wording,
  mostCost: number,
): Generator<number> {
  const searches = sets.map((set) => ({
    delay: set.delay,
    batches: resultsByCost(limited(set), wording),
  }));
  const rounds = mostCost + Math.max(...sets.map(({ delay }) => delay));
  for (let round = 1; round <= rounds; round++) {
    for (const { delay, batches } of searches) {
      if (round > delay && round - delay <= mostCost) yield* batches.next().value ?? [];
    }
  }
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/**
 * Whether the figure is among the results, before so many have come near it that a match would
 * mean little. A figure with cents can bear a long search, and a small round one hardly any.
 */
export function isAmong(
  results: Iterable<number>,
  figure: Quantity,
  amounts: readonly number[],
): boolean {
  const cents = [figure.amount, ...amounts].map((amount) => Math.round(Math.abs(amount) * 100));
  const step = Math.min(cents.reduce(greatestDivisor), 1000) / 100;
  const allowed = Math.max(LEAST_TRIES, ((2 * NEAR * figure.amount) / step) * MOST_CHANCE);
  const near = new Set<number>();
  // Prices that all end in .99 leave few endings, so a slip of whole dollars is counted apart.
  const allowedWhole = Math.max(LEAST_TRIES, 2 * NEAR * figure.amount * MOST_CHANCE);
  const nearWhole = new Set<number>();
  for (const result of results) {
    if (roundsTo(result, figure)) return true;
    const inCents = Math.round(result * 100);
    const couldBeWritten = figure.approximate || inCents % Math.round(step * 100) === 0;
    if (couldBeWritten && Math.abs(result - figure.amount) <= NEAR * figure.amount)
      near.add(inCents);
    if (near.has(inCents) && (inCents - Math.round(figure.amount * 100)) % 100 === 0)
      nearWhole.add(inCents);
    if (near.size > allowed || nearWhole.size > allowedWhole) return false;
  }
  return false;
}
