import { isAmong, MANY_STEPS, merged, type Operands, resultsOf } from "./arithmetic.js";
import { spansOfTime } from "./calendar.js";
import { groupBy } from "./clauses.js";
import {
  askedWith,
  countsBeside,
  countsIn,
  type Derivation,
  figuresOf,
  isRate,
  nearby,
  ratesOf,
  recordedCounts,
  restatedFact,
  spokenOf,
} from "./operands.js";
import type { Claim } from "./reply.js";
import { type Fact, labelWords } from "./row.js";
import { amountAs, kindOf } from "./same-value.js";
import type { Quantity, Stated } from "./stated.js";
import { CALCULATES, isGeneric, namingWords } from "./words.js";

const LONGEST_LIST = 30;
const LATEST_RECORDS = 2;
/** Sources with no more prices than this are searched as if they were one record. */
const FEW_PRICES = 7;

const isMoney = (stated: Stated): boolean => kindOf(stated) === "money";

/** The reply's supported prices. In another language, "48 dólares" is a bare number to us. */
function pricesSaid(claims: readonly Claim[], { conversation }: Derivation): Claim[] {
  return claims.filter(
    ({ figure }) =>
      isMoney(figure) ||
      (kindOf(figure) === "number" &&
        figure.type === "quantity" &&
        figure.amount > 10 &&
        conversation
          .stating(figure)
          .some((fact) => fact.type === "quantity" && fact.unit?.kind === "currency")),
  );
}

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

function amountsOf(prices: readonly Stated[], figure: Quantity): number[] {
  return prices.flatMap(
    (price) =>
      (price.type === "quantity" && (isMoney(price) ? amountAs(price, figure) : price.amount)) ||
      [],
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

/** For "the total in economy", each of the reply's prices that is called "Economy". */
function labelledAlike({ subject, settled }: Derivation): Claim[] {
  const said = subject.scopes[0]?.words;
  const shared = ({ clause }: Claim): number => {
    const words = namingWords(clause.near);
    return words.every((word) => said?.has(word)) ? words.length : 0;
  };
  const most = Math.max(1, ...settled.map(shared));
  return settled.filter((claim) => shared(claim) === most).toReversed();
}

/** The prices of the best named row, first those whose column is named too. */
function inNamedRow({ subject: { named, everywhere } }: Derivation): Fact[] {
  const unsaid = (fact: Fact): number =>
    labelWords(fact).filter((word) => !isGeneric(word) && !everywhere.has(word)).length;
  return named
    .filter(({ row }) => row === named[0]?.row)
    .sort((a, b) => unsaid(a) - unsaid(b))
    .slice(0, 2);
}

/** The prices of each of the latest records, or all that there are if they are few. */
function recordsOf({ conversation }: Derivation, named: readonly Fact[]): Fact[][] {
  const prices = conversation.facts.filter((fact) => isMoney(fact) && !fact.isTotal);
  if (prices.length <= FEW_PRICES) return [prices];
  const records = groupBy(
    prices.filter(({ row }) => row.form === "record"),
    ({ row }) => row.root,
  );
  const roots = [
    ...named.slice(0, 2).map(({ row }) => row.root),
    ...[...records.keys()].toReversed(),
  ];
  return [...new Set(roots)]
    .slice(0, LATEST_RECORDS)
    .map((root) => records.get(root) ?? [])
    .filter(({ length }) => length <= 2 * FEW_PRICES);
}

/** The reply's own figures first, then those of what it names, the last reply's, and one record's. */
function operandsOf(derivation: Derivation, figure: Quantity): Operands[] {
  const { subject, reply, conversation } = derivation;
  const [near, asked] = [nearby(derivation), askedWith(derivation)];
  const amounts = (stated: readonly Stated[]): number[] =>
    amountsOf(stated.filter(isMoney), figure);
  const own = amountsOf(figuresOf(pricesSaid(near, derivation)), figure);
  const nights = spansOfTime(derivation, "stated")
    .map((seconds) => seconds / 86_400)
    .filter((days) => days > 1);
  const said = [
    ...countsBeside(derivation),
    ...countsIn(
      conversation.question,
      asked.filter((claim) => conversation.customer.at(-1)?.claims.includes(claim)),
    ),
    ...nights,
    ...countsIn(reply.text, near),
    ...countsIn("", asked),
  ];
  const rates = ratesOf(figuresOf([...near]));
  const allRates = [...rates, ...ratesOf(spokenOf(derivation, isRate))];
  const inSentence = near.filter(({ sentence }) => sentence === subject.claim.sentence);

  const restated = restatedFact(derivation);
  const named = spokenOf(derivation, isMoney);
  const counts = [...said, ...recordedCounts(derivation, restated ? [restated] : named)];
  if (restated) {
    const alike = named
      .filter(
        (fact) => fact === restated || fact.row === restated.row || subject.named.includes(fact),
      )
      .slice(0, 3);
    return [
      {
        amounts: merged(amounts(figuresOf(inSentence)), amounts([restated])),
        counts: said,
        rates,
        delay: 0,
      },
      ...amounts(alike).map((amount) => ({ amounts: [amount], counts, rates: allRates, delay: 1 })),
      ...amounts(figuresOf(asked))
        .slice(0, 1)
        .map((amount) => ({ amounts: [amount], counts: [], rates: allRates, delay: 2 })),
      { amounts: own.slice(0, 3), counts: [], rates: [], delay: 4 },
    ];
  }
  const earlier = figuresOf(conversation.agent.at(-1) ?? []).toReversed();
  const calculates = said.length > 0 || CALCULATES.test(subject.claim.sentence.text);
  const beside = (others: readonly Stated[], delay: number): Operands => ({
    amounts: merged(own.slice(0, 2), amounts(others)),
    counts,
    rates: [...allRates, ...ratesOf(earlier)],
    delay,
  });
  return [
    { amounts: own.slice(0, 4), counts: said.slice(0, 2), rates, delay: 0 },
    {
      amounts: amounts(figuresOf(labelledAlike(derivation))),
      counts: said.slice(0, 2),
      rates,
      delay: 0,
    },
    ...amounts(inNamedRow(derivation)).map((amount) => ({
      amounts: [amount],
      counts: counts.slice(0, 2),
      rates: [],
      delay: 0,
    })),
    beside(named.slice(0, 3), 1),
    { amounts: own, counts, rates: allRates, delay: 2 },
    beside(named, 3),
    beside(earlier, 3),
    // A fee or a discount may be worked out on a sum that the customer names.
    ...amounts(figuresOf(asked))
      .slice(0, 2)
      .map((amount) => ({
        amounts: [amount],
        counts: [],
        rates: [...allRates, ...ratesOf(conversation.facts)],
        delay: 1,
      })),
    ...recordsOf(derivation, named).map((facts) => beside(facts, calculates ? 4 : 6)),
  ];
}

/** Whether a sum of money follows from the reply's other figures, from what it names, or from one record. */
export function isDerivedMoney(derivation: Derivation, figure: Quantity): boolean {
  const prices = pricesSaid(derivation.settled, derivation);
  const before = prices.filter((claim) => claim.figure.start < figure.start).toReversed();
  const after = prices.filter((claim) => claim.figure.start > figure.start);
  const sets = operandsOf(derivation, figure).map((set) => ({
    ...set,
    counts: set.counts.filter((count) => count !== derivation.withoutCount),
  }));
  function* results(): Generator<number> {
    for (const list of [before, after]) yield* listTotals(list, derivation, figure);
    yield* resultsOf(sets, MANY_STEPS);
  }
  return isAmong(
    results(),
    figure,
    sets.flatMap(({ amounts }) => amounts),
  );
}
