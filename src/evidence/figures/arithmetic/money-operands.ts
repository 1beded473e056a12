import { CALCULATES } from "../subjects/words.js";
import type { Quantity, Stated } from "../values/types.js";
import { spansOfTime } from "./calendar.js";
import { namesSeveral, restatedFact, spokenOf } from "./named-facts.js";
import {
  askedWith,
  countsBeside,
  countsIn,
  type Derivation,
  figuresOf,
  isRate,
  nearby,
  ratesOf,
  ratesSaid,
  recordedCounts,
  wordingOf,
} from "./operands.js";
import {
  againstOtherRows,
  inNamedRow,
  inOneSentence,
  labelledAlike,
  recordsOf,
  totalsOf,
} from "./price-groups.js";
import { amountsOf, isMoney, pricesSaid } from "./prices.js";
import { merged, type Operands } from "./search.js";

/** Prices to work from, before they are read in the figure's currency. */
type Pool = Omit<Operands, "amounts"> & { prices: readonly Stated[] };

const DAY = 86_400;
const RESULTS_IN =
  /\b(?:makes?|making|brings?|bringing|takes?|taking) (?:it|that|the|your)\b|变成|變成/i;

function pool(
  delay: number,
  prices: readonly Stated[],
  counts: number[] = [],
  rates: number[] = [],
): Pool {
  return { delay, prices, counts, rates };
}

/** How many of a thing are spoken of: in the sentence, the question, the dates, then further off. */
export function countsSaid(derivation: Derivation): number[] {
  const { reply, conversation } = derivation;
  const nights = spansOfTime(derivation, "stated").map((seconds) => seconds / DAY);
  return [
    ...countsBeside(derivation),
    ...countsIn(conversation.question, conversation.customer.at(-1)?.claims ?? []),
    ...nights.filter((count) => count > 1),
    ...countsIn(reply.text, nearby(derivation)),
    ...countsIn("", askedWith(derivation)),
  ];
}

function poolsOf(derivation: Derivation): Pool[] {
  const { subject, conversation } = derivation;
  const near = nearby(derivation);
  const prices = pricesSaid(near, derivation);
  const own = figuresOf(prices);
  const named = spokenOf(derivation, isMoney);
  const restated = restatedFact(derivation);
  const said = countsSaid(derivation);
  const isInDocument =
    restated !== undefined && restated.row.form !== "record" && !wordingOf(derivation).divides;
  const ownRates = ratesSaid(derivation);
  // A reply that gives a price and a rate has shown its parts.
  const isShown = own.length > 0 && ownRates.length > 0;
  const counts =
    isInDocument || isShown
      ? said
      : [...said, ...recordedCounts(derivation, restated ? [restated] : named)];
  // A reply that gives its own rate does not mean a source's "a third" as well.
  const sourceRates = spokenOf(derivation, isRate).filter(
    ({ isIdiom }) => !isIdiom || ownRates.length === 0,
  );
  const rates = [...ownRates, ...ratesOf(sourceRates)];
  // A fee or a discount may be worked out on a sum that the customer names.
  const onTheirSum = figuresOf(askedWith(derivation))
    .filter((sum) => isMoney(sum) || (sum.type === "quantity" && !sum.unit && sum.amount >= 100))
    .slice(0, 2)
    .map((sum) => pool(1, [sum], [], [...rates, ...ratesOf(conversation.facts)]));

  if (restated) {
    const inSentence = prices.filter(({ sentence }) => sentence === subject.claim.sentence);
    const alike = [restated, ...named.filter((fact) => subject.named.includes(fact)).slice(0, 2)];
    return [
      pool(0, [...figuresOf(inSentence), restated], said, ownRates),
      ...alike.map((fact) => pool(1, [fact], counts, rates)),
      ...onTheirSum,
      pool(1, inOneSentence(derivation, figuresOf(inSentence))),
      pool(3, own.slice(0, 3)),
    ];
  }
  const earlier = figuresOf(conversation.agent.at(-1) ?? []).toReversed();
  const { text } = subject.claim.sentence;
  const calculates = said.length > 0 || CALCULATES.test(text) || RESULTS_IN.test(text);
  const hasParts =
    own.length > 0 ||
    rates.length > 0 ||
    earlier.some(isMoney) ||
    namesSeveral(derivation, isMoney);
  // With no sign of a calculation, a search could only find a coincidence.
  if (!calculates && !hasParts && !wordingOf(derivation).subtracts) {
    return [...inNamedRow(derivation).map((fact) => pool(0, [fact], counts)), ...onTheirSum];
  }
  const withOwn = (delay: number, others: readonly Stated[]): Pool =>
    pool(delay, [...own.slice(0, 2), ...others.filter(isMoney)], counts, [
      ...rates,
      ...ratesOf(earlier),
    ]);
  return [
    pool(0, own.slice(0, 4), said.slice(0, 2), ownRates),
    pool(0, labelledAlike(derivation, prices), said.slice(0, 2), ownRates),
    ...inNamedRow(derivation).map((fact) => pool(0, [fact], counts.slice(0, 2))),
    pool(1, inNamedRow(derivation), said.slice(0, 1)),
    pool(1, inOneSentence(derivation, own)),
    withOwn(1, named.slice(0, 3)),
    ...onTheirSum,
    ...againstOtherRows(derivation).map((pair) => pool(2, pair)),
    withOwn(2, [...named.slice(0, 1), ...totalsOf(derivation).slice(0, 3)]),
    pool(2, own, counts, rates),
    withOwn(3, named),
    withOwn(3, earlier),
    ...recordsOf(derivation, named).map((facts) => withOwn(calculates ? 3 : 6, facts)),
  ];
}

/** The reply's own prices first, then those of what it names, the last reply's, and one record's. */
export function moneyOperands(derivation: Derivation, figure: Quantity): Operands[] {
  const own = new Set(figuresOf(derivation.settled));
  // A figure that is another row's is more likely that, so only the likeliest operands are tried.
  const pools = poolsOf(derivation).filter(({ delay }) => !derivation.rival || delay <= 1);
  return pools.map(({ prices, counts, ...rest }) => ({
    ...rest,
    amounts: merged(
      amountsOf(
        prices.filter((price) => own.has(price)),
        figure,
      ),
      amountsOf(
        prices.filter((price) => !own.has(price)),
        figure,
      ),
    ),
    counts: counts.filter((count) => count !== derivation.withoutCount),
  }));
}
