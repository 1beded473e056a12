import { type Fact, labelWords } from "../sources/row.js";
import { kindOf, supports } from "../values/same-value.js";
import type { Subject } from "./subject.js";
import { isGeneric, namingWords, withoutNegated, wordsOf } from "./words.js";

const MOST_COLUMNS = 40;

/** "Economy" is not "basic economy", unless "basic" is said somewhere. */
function namesShorter(label: string[], extra: string[], { claim, scopes }: Subject): boolean {
  const last = namingWords(withoutNegated(claim.clause.near)).at(-1) ?? "";
  const isSaid = (word: string): boolean =>
    isGeneric(word) || scopes.some(({ words }) => words.has(word));
  return label.includes(last) && extra.length > 0 && !extra.some(isSaid);
}

/** Whether the reply speaks of the rival's column, such as the weekend's price, and not of this one. */
function prefersColumn(rival: Fact, fact: Fact, subject: Subject): boolean {
  const { near, tail } = subject.claim.clause;
  const [own, other] = [labelWords(fact), labelWords(rival)];
  const inFavour = own.filter((word) => !other.includes(word));
  if (inFavour.some((word) => subject.scopes[0]?.words.has(word))) return false;
  const named = other.filter((word) => !isGeneric(word));
  const apart = named.filter((word) => !own.includes(word));
  if (apart.length === 0)
    return other.every((word) => own.includes(word)) && namesShorter(other, inFavour, subject);

  const said = namingWords(withoutNegated(near));
  // Between two columns that both have a name of their own, any word of the clause may choose.
  if (!inFavour.every(isGeneric)) {
    const inClause = wordsOf(withoutNegated(`${near} ${tail}`));
    const isTrait = (words: string[]): boolean => words.every((word) => subject.traits.has(word));
    if (fact.row.form === "table")
      return (
        apart.some((word) => inClause.includes(word)) || (isTrait(apart) && !isTrait(inFavour))
      );
    if (apart.every((word) => said.includes(word))) return true;
  }
  // A plain "price" or "total" yields only to a label that is given whole, or right before the figure.
  return (
    apart.includes(said.at(-1) ?? "") ||
    (named.length > 1 && named.every((word) => said.includes(word)))
  );
}

/** The fact of the same row that the reply should have given. */
export function rivalInRow(fact: Fact, subject: Subject): Fact | undefined {
  // In "12 seats cost $180", the seats have their figure already.
  const isGiven = (rival: Fact): boolean =>
    subject.beside.some(
      (other) => kindOf(other) !== kindOf(subject.claim.figure) && supports(rival, other),
    );
  return fact.row.facts
    .slice(0, MOST_COLUMNS)
    .filter((rival) => rival.label !== fact.label && kindOf(rival) === kindOf(fact))
    .find((rival) => !isGiven(rival) && prefersColumn(rival, fact, subject));
}
