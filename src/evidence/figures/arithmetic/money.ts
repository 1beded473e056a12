import { groupBy } from "../subjects/clauses.js";
import type { Claim } from "../subjects/reply.js";
import { CALCULATES } from "../subjects/words.js";
import { kindOf } from "../values/same-value.js";
import type { Quantity } from "../values/types.js";
import { basketTotals } from "./basket.js";
import { exchangeDifferences } from "./exchanges.js";
import { meteredTotals } from "./metered.js";
import { moneyOperands } from "./money-operands.js";
import { countsBeside, countsIn, type Derivation, figuresOf, wordingOf } from "./operands.js";
import { amountsOf, isMoney, pricesSaid } from "./prices.js";
import { isAmong, MANY_STEPS, resultsOf } from "./search.js";
import { shortfallsAsked } from "./shortfall.js";
import { bundleSavings, twoPartTariff } from "./tariffs.js";

const MOST_RECORDS = 10;
const LONGEST_LIST = 30;
const WHOLE_LIST = /\b(?:all|both)\b|全部|都/i;

/** A bare number may be a price if it has cents, or stands among prices without a known currency. */
export function mayBePrice(derivation: Derivation, figure: Quantity): boolean {
  if (kindOf(figure) !== "number" || figure.unit) return false;
  const beside = derivation.settled.filter(
    ({ sentence }) => sentence === derivation.subject.claim.sentence,
  );
  return (
    !Number.isInteger(figure.amount) || !figuresOf(pricesSaid(beside, derivation)).every(isMoney)
  );
}

/** The running sums of a list of prices, with and without the quantity that stands beside each. */
function* listTotals(list: Claim[], derivation: Derivation, figure: Quantity): Generator<number> {
  let [plain, weighted] = [0, 0];
  for (const [index, { figure: item, clause }] of list.slice(0, LONGEST_LIST).entries()) {
    const [amount = 0] = amountsOf([item], figure);
    const [from, to] = [item.start - clause.lead.length, item.end + clause.tail.length];
    const beside = derivation.reply.claims.filter(
      ({ figure: { start, end } }) => start >= from && end <= to,
    );
    const [count = 1] = countsIn(`${clause.lead} ${clause.tail}`, beside).filter(
      (each) => each !== derivation.withoutCount,
    );
    plain += amount;
    weighted += amount * count;
    if (index > 0) yield* [plain, weighted];
  }
}

/** "All three vaccines for a dog": the sum of the best named column. */
function columnTotal({ subject: { named } }: Derivation, figure: Quantity): number {
  const column = named.filter(
    (fact) => fact.row.form === "table" && fact.column === named[0]?.column,
  );
  if (column.length < 2) return 0;
  return amountsOf(column, figure).reduce((sum, amount) => sum + amount, 0);
}

/** "All three workshops": the sum of a list that has just so many prices. */
function wholeListTotals(derivation: Derivation, figure: Quantity): number[] {
  if (!WHOLE_LIST.test(derivation.subject.claim.sentence.text)) return [];
  const prices = derivation.conversation.facts.filter(
    (fact) => isMoney(fact) && fact.row.form !== "prose" && !fact.isTotal,
  );
  const counts = countsBeside(derivation);
  return [...groupBy(prices, ({ column }) => column).values()]
    .filter(({ length }) => counts.includes(length))
    .map((list) => amountsOf(list, figure).reduce((sum, amount) => sum + amount, 0));
}

/** The sums of one field over results that came in a row, such as what each of four orders cost. */
function* acrossRecords({ conversation }: Derivation, figure: Quantity): Generator<number> {
  const prices = conversation.facts.filter((fact) => fact.row.form === "record" && isMoney(fact));
  for (const column of groupBy(prices, ({ column }) => column).values()) {
    const records = [...groupBy(column, ({ row }) => row.root).values()].slice(0, MOST_RECORDS);
    const amounts = records.flatMap((facts) => amountsOf(facts.slice(0, 1), figure));
    if (records.filter(({ length }) => length === 1).length < records.length / 2) continue;
    for (const [first, start] of amounts.entries()) {
      let sum = start;
      for (const amount of amounts.slice(first + 1)) {
        sum += amount;
        yield sum;
      }
    }
  }
}

/** For a list of "was $20, now $25" pairs, the sum of their differences. */
function pairDifferences(amounts: number[]): number {
  return Math.abs(
    amounts.reduce((sum, amount, index) => (index % 2 ? sum - amount : sum + amount), 0),
  );
}

/** Whether a sum of money follows from the reply's other figures, from what it names, or from one record. */
export function isDerivedMoney(derivation: Derivation, figure: Quantity): boolean {
  const prices = pricesSaid(derivation.settled, derivation);
  const before = prices.filter((claim) => claim.figure.start < figure.start).toReversed();
  const after = prices.filter((claim) => claim.figure.start > figure.start);
  const sets = moneyOperands(derivation, figure);
  const wording = wordingOf(derivation);
  function* results(): Generator<number> {
    for (const list of [before, after]) yield* listTotals(list, derivation, figure);
    yield* shortfallsAsked(derivation);
    yield* wholeListTotals(derivation, figure);
    yield* basketTotals(derivation, figure);
    yield* twoPartTariff(derivation, figure);
    yield* meteredTotals(derivation, figure);
    yield* bundleSavings(derivation, figure);
    yield* [columnTotal(derivation, figure)].filter(Boolean);
    if (wording.subtracts) {
      if (before.length > 1) yield pairDifferences(amountsOf(figuresOf(before), figure));
      const earlier = figuresOf(derivation.conversation.agent.at(-1) ?? []).filter(isMoney);
      yield* exchangeDifferences(
        before.length > 0 ? figuresOf(before) : earlier,
        derivation,
        figure,
      );
    }
    yield* resultsOf(sets, wording, MANY_STEPS);
    if (CALCULATES.test(derivation.subject.claim.clause.lead))
      yield* acrossRecords(derivation, figure);
  }
  return isAmong(
    results(),
    figure,
    sets.flatMap(({ amounts }) => amounts),
  );
}
