import { type Range, textBefore, type Unit } from "../../../text/index.js";

const ABOUT =
  /(?:\b(?:about|around|roughly|approximately|approx\.?|nearly|almost|(?:just|a little|a bit|slightly) (?:over|under))|[~≈]|(?<![预签续合违节])[约約]|大概|将近|接近|不到|差不多)[为是要需]?[ *]*$/i;
const OR_SO = /^(?:左右| or so)/;
/** How far an estimate may lie from the exact value. */
const ESTIMATE_ERROR = 0.05;
const EPSILON = 1e-9;

export function isEstimate(text: string, { start, end }: Range): boolean {
  return ABOUT.test(textBefore(text, start, 20)) || OR_SO.test(text.slice(end, end + 6));
}

function isMultiple(value: number, step: number): boolean {
  return Math.abs(value / step - Math.round(value / step)) < 1e-6;
}

/** The place of the last digit that counts: 100 for 1,200, and 0.01 for 30.18. */
function lastPlace(amount: number): number {
  return [1e4, 1000, 100, 10, 1, 0.1, 0.01].find((step) => isMultiple(amount, step)) ?? 0.001;
}

/**
 * Whether a value may be written as this figure. 30.17999 may be "$30.18", but $30.18 is "$30"
 * only in an estimate.
 */
export function roundsTo(
  value: number,
  figure: { amount: number; approximate?: boolean; unit?: Unit | undefined },
): boolean {
  const error = Math.abs(value - figure.amount);
  if (error < EPSILON) return true;
  if (error > figure.amount * ESTIMATE_ERROR) return false;
  const place = lastPlace(figure.amount);
  if (figure.approximate) return error <= place / 2 + EPSILON;
  // A third is 33%.
  if (figure.unit?.name === "%" && place >= 1) return !isMultiple(value, 0.01) && error < 0.5;
  // A value in whole cents is exact, so it has no other spelling.
  return !isMultiple(value, 0.01) && error <= (place === 0.1 ? 0.1 : 0.01) / 2 + EPSILON;
}
