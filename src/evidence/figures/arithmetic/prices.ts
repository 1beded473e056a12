import type { Fact } from "../sources/row.js";
import type { Claim } from "../subjects/reply.js";
import { ANY_UNIT } from "../values/labels.js";
import { amountAs, kindOf } from "../values/same-value.js";
import { MOST_UNCHECKED } from "../values/stated.js";
import type { Quantity, Stated } from "../values/types.js";
import type { Derivation } from "./operands.js";

const SMALL_CHARGE =
  /ship|deliver|postage|tax|vat|tip|discount|coupon|credit|charge|extra|[税券惠减]/;
const REDUCES = /\b(?:discount|coupon|voucher)|# off\b|[减減]#|优惠|券/i;

/** Beside a field that is a price for certain, "bedrooms: 2" is a count, whatever its key might allow. */
function isCountBesidePrice(stated: Stated | Fact): boolean {
  if (!("row" in stated) || stated.type !== "quantity" || !stated.implied.includes(ANY_UNIT))
    return false;
  return (
    Number.isInteger(stated.amount) &&
    stated.amount <= MOST_UNCHECKED &&
    !SMALL_CHARGE.test(stated.label) &&
    stated.row.facts.some((other) => kindOf(other) === "money" && !other.implied.includes(ANY_UNIT))
  );
}

export const isMoney = (stated: Stated): boolean =>
  kindOf(stated) === "money" && !isCountBesidePrice(stated);

/** The prices among a reply's figures. In another language, "48 dólares" is a bare number to us. */
export function pricesSaid(claims: readonly Claim[], { conversation }: Derivation): Claim[] {
  const isBarePrice = (figure: Stated): boolean =>
    figure.type === "quantity" &&
    !figure.unit &&
    figure.amount > MOST_UNCHECKED &&
    conversation
      .stating(figure)
      .some((fact) => fact.type === "quantity" && fact.unit && isMoney(fact));
  return claims.filter(({ figure }) => isMoney(figure) || isBarePrice(figure));
}

/** A source's discount or coupon is taken off a sum, and not added to it. */
function isReduction(price: Stated | Fact): boolean {
  if (!("row" in price)) return false;
  const { label, row } = price;
  return REDUCES.test(label || `${row.titles[0]?.slice(-12)}#${row.details[0]?.slice(0, 24)}`);
}

/** A reply may write its parts as "$46" or 290元, and only the total as HK$ or NT$. */
function inCurrencyOf(figure: Quantity, price: Quantity): number | undefined {
  const isShortForm = !("row" in price) && amountAs(figure, price) === figure.amount;
  return amountAs(price, figure) ?? (isShortForm ? price.amount : undefined);
}

export function amountsOf(prices: readonly Stated[], figure: Quantity): number[] {
  return prices.flatMap((price) => {
    if (price.type !== "quantity") return [];
    const amount = isMoney(price) ? inCurrencyOf(figure, price) : price.amount;
    return amount ? amount * (isReduction(price) ? -1 : 1) : [];
  });
}
