import { type Fact, labelWords } from "../sources/row.js";
import { groupBy } from "../subjects/clauses.js";
import type { Claim } from "../subjects/reply.js";
import { isGeneric, namingWords } from "../subjects/words.js";
import type { Stated } from "../values/types.js";
import { type Derivation, figuresOf, wordingOf } from "./operands.js";
import { isMoney } from "./prices.js";

const FEW_ROWS = 3;
const LATEST_RECORDS = 2;
/** Sources with no more prices than this are searched as if they were one record. */
const FEW_PRICES = 7;

/** For "the total in economy", each of the reply's prices that is called "Economy". */
export function labelledAlike({ subject }: Derivation, prices: Claim[]): Stated[] {
  const said = subject.scopes[0]?.words;
  const shared = ({ clause }: Claim): number => {
    const words = namingWords(clause.near);
    return words.every((word) => said?.has(word)) ? words.length : 0;
  };
  const most = Math.max(1, ...prices.map(shared));
  return figuresOf(prices.filter((claim) => shared(claim) === most));
}

/** The prices of the best named row, first those whose column is named too. */
export function inNamedRow({ subject: { named, everywhere } }: Derivation): Fact[] {
  const unsaid = (fact: Fact): number =>
    labelWords(fact).filter((word) => !isGeneric(word) && !everywhere.has(word)).length;
  const prices = named.filter((fact) => fact.row === named[0]?.row && isMoney(fact));
  // A number that may be in any unit comes after one that can only be a price.
  return prices
    .sort((a, b) => unsaid(a) - unsaid(b) || a.implied.length - b.implied.length)
    .slice(0, 2);
}

/** "Family adds $6" compares a named row of a short table with one that goes unnamed. */
export function againstOtherRows(derivation: Derivation): Fact[][] {
  const [named] = inNamedRow(derivation);
  if (named?.row.form !== "table" || !wordingOf(derivation).subtracts) return [];
  const others = derivation.conversation.facts.filter(
    (fact) => fact.column === named.column && fact !== named,
  );
  return others.length <= FEW_ROWS ? others.map((other) => [named, other]) : [];
}

/** What each tool's result gives as its own price or total, the latest first. */
export function totalsOf({ conversation, rival }: Derivation): Fact[] {
  const own = conversation.facts.filter(
    (fact) => fact.row.form === "record" && !fact.row.parent && isMoney(fact),
  );
  // A list's sum less its other items would give back any one of them, for whatever row.
  const usable = own.filter(({ isTotal }) => !(isTotal && rival));
  const mainOf = (facts: Fact[]): Fact[] =>
    [
      facts.find((fact) => !fact.isTotal && /\btotal$/.test(fact.label)) ??
        facts.find(({ label }) => label === "total" || label === "balance") ??
        facts.find((fact) => !fact.isTotal && labelWords(fact).every(isGeneric)) ??
        facts.find(({ isTotal }) => isTotal) ??
        facts.at(-1),
    ].filter((fact) => fact !== undefined);
  return [...groupBy(usable, ({ row }) => row).values()].flatMap(mainOf).toReversed();
}

/** All prices if they are few, or else those of the latest records. */
export function recordsOf({ conversation }: Derivation, named: readonly Fact[]): Fact[][] {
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

/** The two prices of a source's sentence, such as "top up $100 and get $20", if the reply gives one. */
export function inOneSentence({ conversation }: Derivation, [nearest]: readonly Stated[]): Fact[] {
  const stating = nearest ? conversation.stating(nearest) : [];
  const sentence = stating.find(({ row }) => row.form !== "record")?.row.parent;
  const prices = conversation.facts.filter(
    (fact) => sentence && fact.row.parent === sentence && isMoney(fact),
  );
  return prices.length === 2 ? prices : [];
}
