import { allMatches, fold, NUMBER, parseNumber, UNITS } from "../../text/index.js";
import type { Conversation } from "./conversation.js";
import { LENGTH } from "./read-json.js";
import type { Claim, Reply } from "./reply.js";
import { restates } from "./rivals.js";
import { type Fact, labelWords } from "./row.js";
import { amountAs, kindOf } from "./same-value.js";
import { MOST_UNCHECKED, type Quantity, type Stated } from "./stated.js";
import type { Subject } from "./subject.js";
import { CALCULATES, isGeneric, namingWords, wordsOf } from "./words.js";

/** A figure that no source states, and what it may have been worked out from. */
export interface Derivation {
  subject: Subject;
  reply: Reply;
  /** The reply's other figures that are supported, in order. */
  settled: Claim[];
  conversation: Conversation;
  /** The fact that the reply names, if the figure is another row's or column's. */
  rival?: Fact | undefined;
  /** A count to do without, to see whether the figure depends on it. */
  withoutCount?: number;
}

/** Counts that are not read as quantities: 两罐, 三盒, "both". */
const WORDED_COUNT = new RegExp(
  `(?<![第周期\\d.])(?=\\p{sc=Han})${NUMBER}(?![元块折点月号分成])|\\b(?:both|twice|double|pair)\\b|(?<=\\bx)\\d+\\b`,
  "gu",
);
const YEARLY = /\b(?:year|yearly|annual|annually)\b|[一全每]年/i;
const RATE_KEY = /(?:tax|vat|interest|discount).?rate|discount|率|折扣/i;
const PERCENT: Quantity = {
  type: "quantity",
  amount: 0,
  unit: UNITS.get("%"),
  implied: [],
  text: "",
  start: 0,
  end: 0,
};
const MOST_GROUPS = 5;
const MOST_TIES = 3;

export function figuresOf(claims: readonly Claim[]): Stated[] {
  return claims.map(({ figure }) => figure);
}

/** A percentage, or a tool's number under a key such as tax_rate. */
export function isRate(stated: Stated | Fact): boolean {
  return kindOf(stated) === "%" || ("label" in stated && RATE_KEY.test(stated.label));
}

export function ratesOf(stated: readonly Stated[]): number[] {
  const rates = stated.filter(isRate).flatMap((each) => amountAs(each, PERCENT) || []);
  return rates.filter((rate) => rate < 100);
}

function isCount(figure: Stated): boolean {
  if (figure.type !== "quantity" || figure.amount === 1 || figure.amount === 0) return false;
  const kind = kindOf(figure);
  return kind !== "money" && kind !== "%" && (kind !== "number" || figure.amount <= 1000);
}

/** The numbers in a text that a price could be multiplied by. */
export function countsIn(text: string, claims: readonly Claim[]): number[] {
  const worded = allMatches(fold(text), WORDED_COUNT).map(([word]) => parseNumber(word) || 2);
  const stated = claims.flatMap(({ figure }) =>
    figure.type === "quantity" && isCount(figure) ? figure.amount : [],
  );
  return [
    ...stated,
    ...worded.filter((count) => count > 1 && count <= MOST_UNCHECKED),
    ...(YEARLY.test(text) ? [12] : []),
  ];
}

/** The counts in the figure's own sentence, supported or not: "Five days cost €210". */
export function countsBeside({ subject, reply }: Derivation): number[] {
  const { sentence, figure } = subject.claim;
  const others = reply.claims.filter(
    (claim) => claim.sentence === sentence && kindOf(claim.figure) !== kindOf(figure),
  );
  return countsIn(sentence.text, others);
}

/** The supported figures of the reply that a result may rest on, nearest first. */
export function nearby({ subject, settled }: Derivation): Claim[] {
  const { figure, sentence } = subject.claim;
  const distance = (other: Claim): number =>
    Math.abs(other.figure.start - figure.start) *
    (other.sentence === sentence || other.figure.start < figure.start ? 1 : 3);
  return settled.toSorted((a, b) => distance(a) - distance(b));
}

/** The customer's latest figures, newest first. */
export function askedWith({ conversation }: Derivation): Claim[] {
  return conversation.customer
    .slice(-3)
    .toReversed()
    .flatMap(({ claims }) => claims);
}

/** How many passengers, items or nights the latest records hold. */
export function recordedCounts({ conversation }: Derivation, facts: readonly Fact[]): number[] {
  const rows = new Set(facts.flatMap(({ row }) => [row, row.parent ?? row]));
  const own = [...rows].flatMap((row) => row.facts);
  const latest = conversation.facts
    .filter(({ column, label }) => column === LENGTH && label)
    .slice(-4)
    .toReversed();
  return [...own, ...latest].flatMap((fact) =>
    fact.type === "quantity" && isCount(fact) && fact.amount <= 60 ? fact.amount : [],
  );
}

/**
 * The facts that the words speak of, in groups that the words do not tell apart. Each word counts
 * for one group only, so "two tins with postage" gives a tin's price and the postage.
 */
export function factsNamedBy(words: Iterable<string>, facts: readonly Fact[]): Fact[][] {
  const left = new Set([...words].filter((word) => !isGeneric(word)));
  const unused = (all: Iterable<string>): string[] => [...all].filter((word) => left.has(word));
  let candidates = facts.map((fact) => ({
    fact,
    words: unused(new Set([...fact.row.words, ...labelWords(fact)])),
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
        .slice(-50)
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
export function namedInSentence({ subject }: Derivation, facts: readonly Fact[]): Fact[][] {
  return factsNamedBy(
    subject.scopes.slice(0, 3).flatMap(({ words }) => [...words]),
    facts,
  );
}

/** Those, and then the facts that the whole exchange speaks of. The likeliest of each group come first. */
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
  const { subject, conversation } = derivation;
  const { figure, clause } = subject.claim;
  if (CALCULATES.test(`${clause.lead} ${clause.tail}`)) return undefined;
  const facts = conversation.facts.filter((fact) => kindOf(fact) === kindOf(figure));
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
  return derivation.rival ?? group?.find((fact) => restates(subject, fact)) ?? implied;
}
