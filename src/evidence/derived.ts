import { type Moment, sentences } from "../text/index.js";
import { resultOfWorking } from "./figures/arithmetic/working.js";
import { checkGrounding, MOST_FIGURES } from "./figures/grounding.js";
import { figuresBeyond } from "./figures/missing.js";
import { kindOf } from "./figures/values/same-value.js";
import { claimsIn, figureOf, statedIn } from "./figures/values/stated.js";
import type { Figure, Quantity, Stated } from "./figures/values/types.js";
import { calendarCheck, withMonthsAsDates } from "./periods.js";

/** `[= 2 * 24 + 13.95]`: how a model came by a figure. */
const WORKING = /[ \t]*[[【]=([^\]】\n]{1,300})[\]】]/g;
/** With more operands than this, some pair of them gives almost any number. */
const MOST_OPERANDS = 6;

interface Basis {
  sources: readonly string[];
  working?: readonly string[];
  /** Given, what the calendar makes of today and of the sources' dates counts as sourced. */
  moment?: Moment;
}

/** A model's text as it is shown, and the arithmetic that it gave in brackets. */
export function splitWorking(written: string): { text: string; working: string[] } {
  const working = [...written.matchAll(WORKING)].map(([, sum = ""]) => sum.trim());
  return { text: written.replace(WORKING, ""), working };
}

/**
 * The figures of a report that no source gives, even rounded, and that follow neither from the
 * model's working nor from two figures beside them.
 */
export function figuresNotDerived(text: string, basis: Basis): Figure[] {
  const beyond = figuresNotGiven(text, basis);
  if (beyond.length === 0) return [];
  const claims = claimsIn(text);
  const quantities = quantitiesOf(claims);
  const open = new Set(quantities.filter(({ start }) => beyond.some((one) => one.start === start)));
  const bySource = basis.sources.map((source) => quantitiesOf(statedIn(source)));
  const given = bySource.flat();
  const results = resultsOf(basis.working ?? [], given);
  const parts = text.includes("|") ? linesOf(text) : sentences(text);

  function follows(figure: Quantity): boolean {
    const alike = given.filter((one) => !one.unit || one.unit.name === figure.unit?.name);
    const unrounded = alike.filter(({ amount }) => figure.approximate || !Number.isInteger(amount));
    const values = [...results, ...unrounded.map(({ amount }) => amount)];
    const asPercent = isPercent(figure) ? values.map((value) => value * 100) : [];
    if ([...values, ...asPercent].some((value) => isWrittenAs(value, figure))) return true;

    const part = parts.find(({ start, end }) => start <= figure.start && figure.start < end);
    const beside = quantities.filter(
      (one) => !open.has(one) && part && part.start <= one.start && one.start < part.end,
    );
    // A percentage with decimals is too exact to match a short result's figures by chance.
    const elsewhere = isPercent(figure) && decimalsOf(figure) > 0 ? bySource : [];
    return [beside, ...elsewhere]
      .filter((operands) => operands.length <= MOST_OPERANDS)
      .some((operands) => fromPairs(operands, figure).some((value) => isWrittenAs(value, figure)));
  }

  // A total may rest on a subtotal, so it goes round again.
  for (let before = Infinity; open.size < before; ) {
    before = open.size;
    for (const figure of open) if (follows(figure)) open.delete(figure);
  }
  const isOfCalendar = ({ type }: Figure) => type === "date" || type === "time";
  const refused = beyond.some(isOfCalendar) ? checkGrounding(text, basis) : [];
  const isTooLongToCheck = claims.length > MOST_FIGURES;
  return beyond.filter((figure) => {
    const isHere = ({ start }: { start: number }) => start === figure.start;
    if (isOfCalendar(figure)) return isTooLongToCheck || refused.some(isHere);
    return !quantities.some(isHere) || [...open].some(isHere);
  });
}

function figuresNotGiven(text: string, { sources, moment }: Basis): Figure[] {
  if (!moment) return figuresBeyond(sources, text);
  const beyond = figuresBeyond(sources.map(withMonthsAsDates), text);
  if (beyond.length === 0) return [];
  const isTrue = calendarCheck(text, sources, moment);
  const open = claimsIn(text).filter(({ start }) => beyond.some((one) => one.start === start));
  return open.filter((claim) => !isTrue(claim)).map(figureOf);
}

function linesOf(text: string): { start: number; end: number }[] {
  const lines = [...text.matchAll(/.+/g)];
  return lines.map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
}

function quantitiesOf(figures: Stated[]): Quantity[] {
  return figures.filter((figure) => figure.type === "quantity");
}

function isPercent(figure: Quantity): boolean {
  return kindOf(figure) === "%";
}

/** A later sum may use the result of an earlier one. */
function resultsOf(working: readonly string[], given: Quantity[]): number[] {
  const results: number[] = [];
  const known = new Set(given.map(({ amount }) => Math.abs(amount)));
  const isKnown = (amount: number) =>
    known.has(amount) || results.some((result) => Math.abs(result - amount) < 0.005);
  for (const sum of working) {
    const result = resultOfWorking(sum, isKnown);
    if (result !== undefined) results.push(result);
  }
  return results;
}

/** For a percentage, each change and share. For anything else, each sum and difference. */
function fromPairs(operands: Quantity[], figure: Quantity): number[] {
  return operands.flatMap((first) =>
    operands
      .filter((second) => second !== first && second.unit?.name === first.unit?.name)
      .flatMap(({ amount: b }) => {
        const a = first.amount;
        if (isPercent(figure) && !isPercent(first)) return [(100 * (a - b)) / b, (100 * a) / b];
        return first.unit?.name === figure.unit?.name ? [a + b, a - b] : [];
      }),
  );
}

function decimalsOf({ text }: Quantity): number {
  return /\.(\d+)/.exec(text)?.[1]?.length ?? 0;
}

/** Whether a value, rounded to the digits that the figure shows, is that figure. */
function isWrittenAs(value: number, figure: Quantity): boolean {
  const amount = Math.abs(figure.amount);
  const error = Math.abs(Math.abs(value) - amount);
  if (error > amount * 0.05) return false;
  // "$1.2 million" and 1.2万 show fewer digits than their amount has.
  const shown = Number(/\d[\d,]*(?:\.\d+)?/.exec(figure.text)?.[0].replaceAll(",", "") ?? amount);
  const zeros = figure.approximate ? (/0*$/.exec(String(shown))?.[0].length ?? 0) : 0;
  const step = (amount / shown || 1) * 10 ** (zeros - decimalsOf(figure));
  return error <= step / 2 + 1e-9;
}
