import type { Fact } from "../sources/row.js";
import { amountAs } from "../values/same-value.js";
import type { Quantity, Stated } from "../values/types.js";
import type { Derivation } from "./operands.js";

const MOST_ITEMS = 5;
const MOST_ORIGINALS = 2;

/** The prices of the same product in another kind of record: for a variant, what was paid in an order. */
function originalsOf(price: Stated, { conversation }: Derivation, figure: Quantity): number[] {
  const variant = conversation
    .stating(price)
    .findLast(({ row }) => row.form === "record" && row.parent);
  const product = variant?.row.root.titles.find((title) => !/\d/.test(title));
  if (!variant || !product) return [];
  const isOriginal = ({ row, column }: Fact): boolean =>
    row.root !== variant.row.root &&
    column.endsWith(variant.column.replace(/.*\//, "/")) &&
    row.titles.includes(product);
  const originals = conversation.facts.filter(isOriginal).slice(0, MOST_ORIGINALS);
  return originals.flatMap((fact) => amountAs(fact, figure) ?? []);
}

/** What is left to pay or to refund when each of these prices replaces the one that was paid. */
export function exchangeDifferences(
  prices: readonly Stated[],
  derivation: Derivation,
  figure: Quantity,
): number[] {
  let sums = [0];
  for (const price of prices.slice(0, MOST_ITEMS)) {
    const amount = amountAs(price, figure) ?? 0;
    const originals = originalsOf(price, derivation, figure);
    if (originals.length === 0 || originals.includes(amount)) continue;
    sums = sums.flatMap((sum) => originals.map((original) => sum + amount - original));
  }
  return sums.filter(Boolean).map(Math.abs);
}
