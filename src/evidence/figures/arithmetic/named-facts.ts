import { type Fact, wordsAbout } from "../sources/row.js";
import { restates } from "../subjects/rivals.js";
import { CALCULATES, isGeneric, namingWords, wordsOf } from "../subjects/words.js";
import { kindOf } from "../values/same-value.js";
import type { Derivation } from "./operands.js";
import { isMoney } from "./prices.js";

const MOST_GROUPS = 5;
const MOST_TIES = 3;
/** Of many facts that are named alike, the latest are looked at. */
const LATEST_TIES = 50;

const restated = new WeakMap<Derivation, Fact | undefined>();

/**
 * The facts that the words speak of, in groups that the words do not tell apart. Each word counts
 * for one group only, so "two tins with postage" gives a tin's price and the postage.
 */
function factsNamedBy(words: Iterable<string>, facts: readonly Fact[]): Fact[][] {
  const left = new Set([...words].filter((word) => !isGeneric(word)));
  const unused = (all: Iterable<string>): string[] => [...all].filter((word) => left.has(word));
  let candidates = facts.map((fact) => ({
    fact,
    words: unused(wordsAbout(fact)),
  }));
  const groups: Fact[][] = [];
  while (groups.length < MOST_GROUPS) {
    candidates = candidates
      .map(({ fact, words }) => ({ fact, words: unused(words) }))
      .filter(({ words }) => words.length > 0);
    const most = candidates.reduce((best, { words }) => Math.max(best, words.length), 0);
    const best = candidates.findLast(({ words }) => words.length === most);
    if (!best) break;
    const ties = candidates.filter(({ words }) => best.words.every((word) => words.includes(word)));
    // A row's own name counts for more than that of the record around it.
    const isOwn = ({ row, isTotal }: Fact): number =>
      Number(!isTotal && unused(row.titles.flatMap(wordsOf)).length > 0);
    groups.push(
      ties
        .slice(-LATEST_TIES)
        .map(({ fact }) => fact)
        .sort((a, b) => isOwn(b) - isOwn(a))
        .slice(0, MOST_TIES),
    );
    // "The silver lamp" uses up "silver", and leaves "lamp" for the one that it replaces.
    const { parent, form } = best.fact.row;
    const inherited = form === "record" ? (parent?.names.flat() ?? []) : [];
    const spent = best.words.filter((word) => !inherited.includes(word));
    for (const word of spent.length > 0 ? spent : best.words) left.delete(word);
    const taken = new Set(ties);
    candidates = candidates.filter((candidate) => !taken.has(candidate));
  }
  return groups;
}

/** The facts that the figure's own sentence speaks of. */
function namedInSentence({ subject }: Derivation, facts: readonly Fact[]): Fact[][] {
  return factsNamedBy(
    subject.scopes.slice(0, 3).flatMap(({ words }) => [...words]),
    facts,
  );
}

/** Whether the sentence or the question names more than one thing. */
export function namesSeveral(
  { subject, conversation }: Derivation,
  wanted: (fact: Fact) => boolean,
): boolean {
  const words = subject.scopes.flatMap((scope) => [...scope.words]);
  return factsNamedBy(words, conversation.facts.filter(wanted)).length > 1;
}

/** The facts that the sentence speaks of, then the whole exchange. The likeliest of each group come first. */
export function spokenOf(derivation: Derivation, wanted: (fact: Fact) => boolean): Fact[] {
  const facts = derivation.conversation.facts.filter(wanted);
  const inTurns = (groups: Fact[][]): Fact[] =>
    Array.from({ length: MOST_TIES }, (_, rank) =>
      groups.flatMap((group) => group[rank] ?? []),
    ).flat();
  const anywhere = factsNamedBy(derivation.subject.everywhere, facts);
  return [...new Set([...inTurns(namedInSentence(derivation, facts)), ...inTurns(anywhere)])];
}

/**
 * The one fact that a clause simply repeats, as in "The late fee is $20". Such a figure is that
 * fact's value or an error, and must not pass as the sum of two others.
 */
export function restatedFact(derivation: Derivation): Fact | undefined {
  if (!restated.has(derivation)) restated.set(derivation, findRestated(derivation));
  return restated.get(derivation);
}

function findRestated(derivation: Derivation): Fact | undefined {
  const { subject, conversation } = derivation;
  const { figure, clause } = subject.claim;
  if (CALCULATES.test(`${clause.lead} ${clause.tail}`)) return undefined;
  if (derivation.rival) return derivation.rival;
  const facts = conversation.facts.filter((fact) =>
    isMoney(figure) ? isMoney(fact) : kindOf(fact) === kindOf(figure),
  );
  const [group, ...others] = factsNamedBy(subject.scopes[0]?.words ?? [], facts);
  // A second group that only shares a stray word is not named.
  const isNamed = ({ row }: Fact): boolean =>
    row.form !== "prose" ||
    row.names
      .flat()
      .some((word) => subject.scopes[0]?.words.has(word) && !group?.[0]?.row.words.has(word));
  if (others.flat().some(isNamed)) return undefined;
  // "It's $80" says nothing of its own, and so repeats what was named before it.
  const implied =
    namingWords(`${clause.lead} ${clause.tail}`).length === 0 ? subject.named[0] : undefined;
  return group?.find((fact) => restates(subject, fact)) ?? implied;
}
