import { type Fact, labelWords } from "../sources/row.js";
import { groupBy } from "../subjects/clauses.js";
import type { Claim } from "../subjects/reply.js";
import { CALCULATES, isGeneric, namingWords } from "../subjects/words.js";
import { amountAs, kindOf } from "../values/same-value.js";
import { MOST_UNCHECKED, type Quantity, type Stated } from "../values/stated.js";
import { spansOfTime } from "./calendar.js";
import { restatedFact, spokenOf } from "./named-facts.js";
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
  wordingOf,
} from "./operands.js";
import { merged, type Operands } from "./search.js";

/** Prices to work from, before they are read in the figure's currency. */
type Pool = Omit<Operands, "amounts"> & { prices: readonly Stated[] };

const DAY = 86_400;
const FEW_ROWS = 3;
const LATEST_RECORDS = 2;
/** Sources with no more prices than this are searched as if they were one record. */
const FEW_PRICES = 7;

export const isMoney = (stated: Stated): boolean => kindOf(stated) === "money";

function pool(
  delay: number,
  prices: readonly Stated[],
  counts: number[] = [],
  rates: number[] = [],
): Pool {
  return { delay, prices, counts, rates };
}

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

export function amountsOf(prices: readonly Stated[], figure: Quantity): number[] {
  return prices.flatMap((price) => {
    if (price.type !== "quantity") return [];
    return (isMoney(price) ? amountAs(price, figure) : price.amount) || [];
  });
}

/** How many of a thing are spoken of: in the sentence, the question, the dates, then further off. */
function countsSaid(derivation: Derivation): number[] {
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

/** For "the total in economy", each of the reply's prices that is called "Economy". */
function labelledAlike({ subject }: Derivation, prices: Claim[]): Stated[] {
  const said = subject.scopes[0]?.words;
  const shared = ({ clause }: Claim): number => {
    const words = namingWords(clause.near);
    return words.every((word) => said?.has(word)) ? words.length : 0;
  };
  const most = Math.max(1, ...prices.map(shared));
  return figuresOf(prices.filter((claim) => shared(claim) === most));
}

/** The prices of the best named row, first those whose column is named too. */
function inNamedRow({ subject: { named, everywhere } }: Derivation): Fact[] {
  const unsaid = (fact: Fact): number =>
    labelWords(fact).filter((word) => !isGeneric(word) && !everywhere.has(word)).length;
  const prices = named.filter((fact) => fact.row === named[0]?.row && isMoney(fact));
  return prices.sort((a, b) => unsaid(a) - unsaid(b)).slice(0, 2);
}

/** "Family adds $6" compares a named row of a short table with one that goes unnamed. */
function againstOtherRows(derivation: Derivation): Fact[][] {
  const [named] = inNamedRow(derivation);
  if (named?.row.form !== "table" || !wordingOf(derivation).subtracts) return [];
  const others = derivation.conversation.facts.filter(
    (fact) => fact.column === named.column && fact !== named,
  );
  return others.length <= FEW_ROWS ? others.map((other) => [named, other]) : [];
}

/** What each tool's result gives as its own price or total, the latest first. */
function totalsOf({ conversation }: Derivation): Fact[] {
  const own = conversation.facts.filter(
    (fact) => fact.row.form === "record" && !fact.row.parent && isMoney(fact) && !fact.isTotal,
  );
  return [...groupBy(own, ({ row }) => row).values()]
    .flatMap((facts) => facts.find((fact) => labelWords(fact).every(isGeneric)) ?? facts.slice(-1))
    .toReversed();
}

/** All prices if they are few, or else those of the latest records. */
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
  const latest = [...new Set(roots)]
    .slice(0, LATEST_RECORDS)
    .map((root) => records.get(root) ?? []);
  return latest.filter(({ length }) => length <= 2 * FEW_PRICES);
}

function poolsOf(derivation: Derivation): Pool[] {
  const { subject, conversation } = derivation;
  const near = nearby(derivation);
  const prices = pricesSaid(near, derivation);
  const own = figuresOf(prices);
  const named = spokenOf(derivation, isMoney);
  const restated = restatedFact(derivation);
  const said = countsSaid(derivation);
  const counts = [...said, ...recordedCounts(derivation, restated ? [restated] : named)];
  const ownRates = ratesOf(figuresOf(near));
  const rates = [...ownRates, ...ratesOf(spokenOf(derivation, isRate))];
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
      pool(3, own.slice(0, 3)),
    ];
  }
  const earlier = figuresOf(conversation.agent.at(-1) ?? []).toReversed();
  const calculates = said.length > 0 || CALCULATES.test(subject.claim.sentence.text);
  const withOwn = (delay: number, others: readonly Stated[]): Pool =>
    pool(delay, [...own.slice(0, 2), ...others.filter(isMoney)], counts, [
      ...rates,
      ...ratesOf(earlier),
    ]);
  return [
    pool(0, own.slice(0, 4), said.slice(0, 2), ownRates),
    pool(0, labelledAlike(derivation, prices), said.slice(0, 2), ownRates),
    ...inNamedRow(derivation).map((fact) => pool(0, [fact], counts.slice(0, 2))),
    pool(1, inNamedRow(derivation)),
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
  return poolsOf(derivation).map(({ prices, counts, ...rest }) => ({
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
