import { isRecord } from "../../records.js";
import { tidy } from "../../text/index.js";

export type Totals = { [argument: string]: number | Totals };

const DECIMAL = /^-?\d{1,12}(?:\.\d+)?$/;

/** Some APIs take an amount as text, such as "19.90". */
function amountIn(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && DECIMAL.test(value) ? Number(value) : undefined;
}

/** For each numeric argument, at any depth of objects, its sum over all these calls. */
export function totalsOf(calls: unknown[]): Totals {
  const records = calls.filter(isRecord);
  const keys = new Set(records.flatMap(Object.keys));
  const totals = [...keys].flatMap((key): [string, number | Totals][] => {
    const values = records.map((args) => args[key]);
    const amounts = values.flatMap((value) => amountIn(value) ?? []);
    if (amounts.length > 0) return [[key, tidy(amounts.reduce((sum, each) => sum + each))]];
    return values.some(isRecord) ? [[key, totalsOf(values)]] : [];
  });
  return Object.fromEntries(totals);
}

/** `total` itself, and not a field such as `order.total`. */
export function namesTotal(source: string): boolean {
  return /(?<![\w.])total\b/.test(source);
}

/** Only the totals that these expressions name. Another number may be a phone's or an order's. */
export function totalsNamedIn(sources: string[], totals: Totals): Totals {
  const counting = sources.filter(namesTotal).map((source) => source.replace(/\s*\.\s*/g, "."));
  const named = Object.entries(totals).filter(([key]) =>
    [`total.${key}`, `"${key}"`, `'${key}'`].some((form) =>
      counting.some((source) => source.includes(form)),
    ),
  );
  return Object.fromEntries(named);
}
