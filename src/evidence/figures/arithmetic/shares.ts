import { groupBy } from "../subjects/clauses.js";
import { amountAs, kindOf } from "../values/same-value.js";
import type { Quantity, Stated } from "../values/types.js";
import { spokenOf } from "./named-facts.js";
import { type Derivation, figuresOf, nearby, wordingOf } from "./operands.js";
import { totalsOf } from "./price-groups.js";
import { isMoney } from "./prices.js";

const MOST_TERMS = 3;
const INCREASE = /\b(?:more|higher|dearer|increase|rise|up)\b|[贵貴涨漲多高]/i;

function pricesCompared(derivation: Derivation): Stated[] {
  const said = figuresOf(nearby(derivation)).filter(isMoney);
  const { subtracts } = wordingOf(derivation);
  const [inRow] = subtracts ? spokenOf(derivation, isMoney) : [];
  // A saving may be a share of a price in the table's row that is named.
  if (said.length === 1 && inRow?.row.form === "table")
    return [...said, ...inRow.row.facts.filter(isMoney)];
  // Or else, with one price in the reply, the whole is the total of the latest record.
  if (said.length === 1) return [...said, ...totalsOf(derivation).slice(0, 1)];
  if (said.length > 0 || !subtracts) return said;
  // "Lite is 40% cheaper than Plus" names two rows of one column.
  const [first, second] = spokenOf(derivation, isMoney);
  return first?.column && first.column === second?.column ? [first, second] : [];
}

/** The sentence's other measures, each kind apart: the 26 GB and the 40 GB. */
function measuresCompared({ subject, settled }: Derivation): Stated[][] {
  const beside = figuresOf(settled.filter(({ sentence }) => sentence === subject.claim.sentence));
  const measures = beside.filter((figure) => !["money", "%"].includes(kindOf(figure)));
  return [...groupBy(measures, kindOf).values()];
}

function sharesAmong(terms: Stated[], mayIncrease: boolean): number[] {
  const [first] = terms;
  if (first?.type !== "quantity") return [];
  const amounts = terms.slice(0, MOST_TERMS).flatMap((term) => amountAs(term, first) || []);
  return amounts.flatMap((part) =>
    amounts
      .filter((whole) => part < whole)
      .flatMap((whole) => [
        part / whole,
        1 - part / whole,
        ...(mayIncrease ? [whole / part - 1] : []),
      ]),
  );
}

/** "You save $12 on $48, or 25%", "26 GB of 40 GB, or 65%". */
export function isShare(derivation: Derivation, { amount }: Quantity): boolean {
  const { near, tail } = derivation.subject.claim.clause;
  const mayIncrease = INCREASE.test(`${near} ${tail}`);
  // A percentage that a source gives for another row is more likely that than a share of measures.
  const measures = derivation.rival ? [] : measuresCompared(derivation);
  return [pricesCompared(derivation), ...measures]
    .flatMap((terms) => sharesAmong(terms, mayIncrease))
    .some((share) => Math.abs(share * 100 - amount) <= (Number.isInteger(amount) ? 0.5 : 0.05));
}
