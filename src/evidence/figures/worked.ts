import { UNITS } from "../../text/index.js";
import { checkGrounding } from "./grounding.js";
import { amountAs, supports } from "./values/same-value.js";
import { figureOf, mentionsIn } from "./values/stated.js";
import type { Figure, Quantity, Stated } from "./values/types.js";

export const SIDES = ["under", "over", "at most", "at least"] as const;

/** A figure that is given as a limit, such as the 400 g of "under 400 g", and the value behind it. */
export interface Bound {
  figure: string;
  side: (typeof SIDES)[number];
  exact: string;
}

/** How a model says that a text's figures follow from its sources. None of it is trusted. */
export interface Workings {
  sources: readonly string[];
  /** Such as "249 - 199". */
  working: readonly string[];
  bounds: readonly Bound[];
}

const HOLDS: Record<Bound["side"], (excess: number) => boolean> = {
  under: (excess) => excess < 0,
  over: (excess) => excess > 0,
  "at most": (excess) => excess <= 0,
  "at least": (excess) => excess >= 0,
};

/** Each customary unit in grams or metres. */
const METRIC: Record<string, [unit: string, size: number]> = {
  lb: ["g", 453.592],
  ounce: ["g", 28.3495],
  mile: ["m", 1609.344],
  foot: ["m", 0.3048],
  inch: ["m", 0.0254],
};

function inMetric(quantity: Quantity): Quantity {
  const [name = "", size] = METRIC[quantity.unit?.name ?? ""] ?? [];
  return size ? { ...quantity, amount: quantity.amount * size, unit: UNITS.get(name) } : quantity;
}

/** A value in the figure's unit, from either system of measures. */
function convertedTo(figure: Quantity, value: Stated): number | undefined {
  if (value.type !== "quantity") return undefined;
  const one = inMetric({ ...figure, amount: 1 });
  const amount = amountAs(inMetric(value), one);
  return amount === undefined ? undefined : amount / one.amount;
}

/** Whether 380 g may be written 13.4 oz: it is right to the digits that are given, and within 5%. */
function isConversion(figure: Stated | undefined, stated: Stated[]): boolean {
  if (figure?.type !== "quantity") return false;
  const decimals = String(figure.amount).split(".")[1]?.length ?? 0;
  const tolerance = Math.min(0.5 / 10 ** decimals, figure.amount * 0.05);
  return stated.some((value) => {
    const isOtherSystem = amountAs(value, figure) === undefined;
    const amount = isOtherSystem ? convertedTo(figure, value) : undefined;
    return amount !== undefined && Math.abs(amount - figure.amount) <= tolerance;
  });
}

function boundHolds({ figure, side, exact }: Bound): boolean {
  const [[limit], [value]] = [mentionsIn(figure), mentionsIn(exact)];
  if (limit?.type !== "quantity" || !value) return false;
  const amount = amountAs(value, limit) ?? convertedTo(limit, value);
  if (amount === undefined) return false;
  // 八折 is read as 20% off, so less than 八折 is more off.
  return HOLDS[side](figure.includes("折") ? limit.amount - amount : amount - limit.amount);
}

function refusedIn(text: string, { sources, working }: Workings): Figure[] {
  const stated = sources.flatMap(mentionsIn);
  const written = mentionsIn(text);
  // The working for 八折 may give the share that is paid.
  const shares = text.includes("折") ? working.map((sum) => `1 - (${sum.split("=")[0]})`) : [];
  const refused = checkGrounding(text, { sources, working: [...working, ...shares] })
    .filter(({ type }) => type !== "name" && type !== "url")
    .filter(
      ({ start }) =>
        !isConversion(
          written.find((each) => each.start === start),
          stated,
        ),
    );
  // A reply may name a short code as an example. In an advertisement it is a voucher or a model.
  const codes = written.filter(
    (each) => each.type === "code" && !stated.some((value) => supports(value, each)),
  );
  return [...refused, ...codes.map(figureOf)];
}

/**
 * The figures of a text that its sources neither state nor give by arithmetic. A limit stands if
 * the exact value would stand in its place, and lies on the side that is claimed.
 */
export function figuresNotWorkedOut(text: string, workings: Workings): Figure[] {
  let refused = refusedIn(text, workings);
  for (const bound of workings.bounds) {
    const [[limit], [exact]] = [mentionsIn(bound.figure), mentionsIn(bound.exact)];
    // In "free over $75" the limit is the source's own figure, and is checked as any other.
    if (!limit || !exact || supports(exact, limit)) continue;
    const written = mentionsIn(text).find((each) => supports(limit, each));
    if (!written) continue;
    const { start, end } = written;
    const restated = text.slice(0, start) + exact.text + text.slice(end);
    const stands =
      boundHolds(bound) && !refusedIn(restated, workings).some((each) => each.start === start);
    refused = refused.filter((each) => each.start !== start);
    if (!stands) refused.push({ type: "number", text: written.text, start, end });
  }
  return refused;
}
