import type { Fact } from "../sources/row.js";
import { groupBy } from "../subjects/clauses.js";
import type { Quantity } from "../values/types.js";
import { countsSaid } from "./money-operands.js";
import { spokenOf } from "./named-facts.js";
import type { Derivation } from "./operands.js";
import { amountsOf, isMoney } from "./prices.js";

const SAVES = /\b(?:sav\w+|cheaper|less)\b|省|便宜/i;
const PER_UNIT = /(?:\b(?:each|per|an?)\b|[每/])/i;
const FIRST_UNIT = /\bfirst\b|首|第一/i;
/** A bundle that costs less than this share of its parts is more likely another thing. */
const DEEPEST_DISCOUNT = 0.6;
const MOST_PRICES = 12;

export function isPerUnit({ row }: Fact): boolean {
  return PER_UNIT.test(`${row.titles[0]?.slice(-6)} ${row.details[0]?.slice(0, 8)}`);
}

/** "$60 plus $3 a mile", "$6 for the first hour and then $4", "$112 each, and $15 each to fit". */
export function twoPartTariff(derivation: Derivation, figure: Quantity): number[] {
  const [named] = spokenOf(derivation, isMoney);
  const [count] = countsSaid(derivation).filter((each) => each !== derivation.withoutCount);
  if (!count || !named?.row.parent || named.row.form === "record") return [];
  const [base, rate] = derivation.conversation.facts.filter(
    (fact) => fact.row.parent === named.row.parent && isMoney(fact),
  );
  if (!base || !rate || !isPerUnit(rate)) return [];
  const [fixed = 0, each = 0] = amountsOf([base, rate], figure);
  if (FIRST_UNIT.test(`${base.row.titles[0]} ${base.row.details[0]}`))
    return [fixed + each * (count - 1)];
  return [isPerUnit(base) ? (fixed + each) * count : fixed + each * count];
}

/** What a year's pass saves against twelve months, or a pack against so many single ones. */
export function bundleSavings(derivation: Derivation, figure: Quantity): number[] {
  const [count] = countsSaid(derivation).filter((each) => each !== derivation.withoutCount);
  if (!count || !SAVES.test(derivation.subject.claim.sentence.text)) return [];
  const prices = derivation.conversation.facts.filter(isMoney);
  const [named] = spokenOf(derivation, isMoney);
  const together = groupBy(prices, ({ row }) => row.parent ?? row);
  const near = named && together.get(named.row.parent ?? named.row);
  const amounts = amountsOf(near && near.length > 1 ? near : prices, figure);
  if (amounts.length > MOST_PRICES) return [];
  return amounts.flatMap((single) =>
    amounts
      .filter((bundle) => bundle < single * count && bundle > single * count * DEEPEST_DISCOUNT)
      .map((bundle) => single * count - bundle),
  );
}
