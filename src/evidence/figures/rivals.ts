import { coversAny } from "./bands.js";
import { type Fact, labelWords, type Row } from "./row.js";
import { kindOf } from "./same-value.js";
import type { Subject } from "./subject.js";
import { CALCULATES, isGeneric, namingWords, withoutNegated, wordsOf } from "./words.js";

/** The first scopes are the figure's own clause, and then its sentence. */
const IN_CLAUSE = 2;
const IN_SENTENCE = 3;
const MOST_COLUMNS = 40;

interface Naming {
  /** The index of the nearest scope that holds some of the name. */
  distance: number;
  hits: number;
  share: number;
  hasHead: boolean;
}

/** The words of a row that another row lacks. Its name counts even if the other's text has it. */
function wordsApart(row: Row, other: Row): string[] {
  const [own, others] = [
    new Set(row.namesBeside(other).flat()),
    new Set(other.namesBeside(row).flat()),
  ];
  return [...row.words].filter((word) =>
    own.has(word) ? !others.has(word) : !other.words.has(word),
  );
}

/** "The teapot is $12" names "Teapot" and not "Teapot warmer", unless a warmer is spoken of. */
function namesShorter(name: string[], row: Row, { scopes, everywhere }: Subject): boolean {
  // The last word of a name says what the thing is, in English and in Chinese.
  const head = name.at(-1) ?? "";
  if (!scopes[0]?.names.has(head)) return false;
  const isUnsaid = (other: string[]): boolean => {
    const extra = other.filter((word) => !name.includes(word));
    const isOtherThing = other.at(-1) !== head || name.every((word) => other.includes(word));
    return isOtherThing && extra.length > 0 && !extra.some((word) => everywhere.has(word));
  };
  const sharing = row.names.filter((other) => other.includes(head));
  return sharing.length > 0 && sharing.every(isUnsaid);
}

/** Where and how well a reply gives the words of a name that the other row lacks. */
function namingOf(name: string[], apart: string[], { scopes }: Subject): Naming | undefined {
  const distance = scopes.findIndex(({ names }) => apart.some((word) => names.has(word)));
  const names = scopes[distance]?.names;
  if (!names) return undefined;
  const hits = apart.filter((word) => names.has(word));
  // The 2 of "Zone 2" names it only together with "zone".
  const isNumeral = hits.every((word) => /^\d\d?$/.test(word));
  if (isNumeral && !name.every((word) => names.has(word))) return undefined;
  return {
    distance,
    hits: hits.length,
    share: hits.length / apart.length,
    hasHead: hits.includes(name.at(-1) ?? ""),
  };
}

function heardWithin(distance: number, words: string[], { scopes }: Subject): string[] {
  const near = scopes.slice(0, distance + 1);
  return words.filter((word) => near.some((scope) => scope.words.has(word)));
}

/** A row's name decides where it stands nearer than any word for the other row. */
function decidesRow(
  { distance, share, hasHead }: Naming,
  inFavour: string[],
  subject: Subject,
): boolean {
  const isClear = share >= 0.5 || hasHead;
  if (!isClear && distance >= IN_CLAUSE) return false;
  // A stray word of a name, or a name in the question only, yields to a word from anywhere.
  const isWeak = !isClear || distance === subject.scopes.length - 1;
  if (isWeak) return !inFavour.some((word) => subject.everywhere.has(word));
  return heardWithin(distance, inFavour, subject).length === 0;
}

/** Running text has no names, so its words must be repeated well, and in the same sentence. */
function decidesProse(
  { distance, hits, share }: Naming,
  inFavour: string[],
  subject: Subject,
): boolean {
  if (distance >= IN_SENTENCE || share < 0.5) return false;
  const heard = heardWithin(distance, inFavour, subject).length;
  // A second clause leaves out words of the first, and those say little for the first.
  return heard === 0 || (share === 1 && heard < hits && 3 * heard <= inFavour.length);
}

/** Whether the reply speaks of the rival's row rather than of this one. */
function prefersRow(rival: Row, row: Row, subject: Subject): boolean {
  const [ownBand, rivalBand] = [coversAny(row, subject.beside), coversAny(rival, subject.beside)];
  if (ownBand !== undefined && rivalBand !== undefined && ownBand !== rivalBand) return rivalBand;
  const own = new Set(row.namesBeside(rival).flat());
  const inFavour = wordsApart(row, rival);
  const isProse = row.form === "prose" || rival.form === "prose";
  return rival.namesBeside(row).some((name) => {
    if (!isProse && namesShorter(name, row, subject)) return true;
    const naming = namingOf(
      name,
      name.filter((word) => !own.has(word)),
      subject,
    );
    return naming && (isProse ? decidesProse : decidesRow)(naming, inFavour, subject);
  });
}

/** "Express shipping costs" and "Standard shipping costs" answer the same question. */
function areParallel(a: Fact, b: Fact): boolean {
  if (a.column !== b.column || kindOf(a) !== kindOf(b)) return false;
  if (a.column) return true;
  if (a.row.names.length === 0) return false;
  if (a.row.form === "item" && b.row.form === "item") return true;
  const words = new Set(a.row.titles.flatMap(wordsOf));
  return b.row.titles.flatMap(wordsOf).some((word) => words.has(word));
}

/** "The teapot is $50" has no subject but the teapot. "Postage on the teapot is $50" has. */
export function isOnlyAbout(row: Row, { claim }: Subject): boolean {
  const name = row.titles.flatMap(namingWords);
  if (row.form === "prose" || name.length === 0) return false;
  const said = wordsOf(`${claim.clause.lead} ${claim.clause.tail}`);
  // Chinese words are pairs of characters, so a pair that spans the name's edge is no new word.
  const known = new Set([...name, ...said.filter(isGeneric)].join("").match(/\p{sc=Han}/gu));
  const isKnown = (word: string): boolean =>
    name.includes(word) || isGeneric(word) || [...word].every((character) => known.has(character));
  return said.some((word) => name.includes(word)) && said.every(isKnown);
}

/** Whether the reply speaks of another column of the same row, such as the weekend's price. */
function prefersColumn(rival: Fact, fact: Fact, { claim, scopes }: Subject): boolean {
  const [own, other] = [labelWords(fact), labelWords(rival)];
  const apart = other.filter((word) => !own.includes(word) && !isGeneric(word));
  const inFavour = own.filter((word) => !other.includes(word));
  const { near, tail } = claim.clause;
  if (inFavour.some((word) => scopes[0]?.words.has(word))) return false;
  // Between two named columns of a table, any word of the clause may choose.
  if (fact.row.form === "table" && inFavour.some((word) => !isGeneric(word))) {
    const said = wordsOf(withoutNegated(`${near} ${tail}`));
    return apart.some((word) => said.includes(word));
  }
  const said = namingWords(withoutNegated(near));
  if (apart.length === 0) {
    // "Economy" is not "basic economy", unless "basic" is said somewhere.
    const isNamed = other.every((word) => own.includes(word)) && other.includes(said.at(-1) ?? "");
    return (
      isNamed &&
      inFavour.length > 0 &&
      !scopes.some(({ words }) => inFavour.some((word) => words.has(word) || isGeneric(word)))
    );
  }
  return (
    apart.includes(said.at(-1) ?? "") ||
    (other.length > 1 &&
      other.every((word) => isGeneric(word) || said.includes(word)) &&
      other.filter((word) => !isGeneric(word)).length > 1)
  );
}

const isChinese = (words: Iterable<string>): boolean =>
  [...words].some((word) => /\p{sc=Han}/u.test(word));

function wordsAbout(fact: Fact): Set<string> {
  return new Set([...fact.row.words, ...labelWords(fact)].filter((word) => !isGeneric(word)));
}

function clauseWords({ claim: { clause } }: Subject): string[] {
  return [...new Set(namingWords(withoutNegated(`${clause.near} ${clause.tail}`)))];
}

/** Whether the clause repeats what a source says around a fact, or says nothing else. */
export function restates(subject: Subject, fact: Fact): boolean {
  const [said, about] = [clauseWords(subject), wordsAbout(fact)];
  const hits = said.filter((word) => about.has(word)).length;
  // Two pairs of Chinese characters may be one word of three.
  return hits >= (isChinese(said) ? 3 : 2) || (hits > 0 && hits === said.length);
}

/** Whether the clause is plainly about the rival, while the value stands somewhere unrelated. */
function isBorrowed(fact: Fact, rival: Fact, subject: Subject): boolean {
  if (![kindOf(fact), kindOf(subject.claim.figure)].includes(kindOf(rival))) return false;
  const [said, own, other] = [clauseWords(subject), wordsAbout(fact), wordsAbout(rival)];
  // Words cannot be matched across languages, nor against a bare result such as "64".
  if (own.size === 0 || (said.length > 0 && isChinese(own) !== isChinese(said))) return false;
  const isListed =
    rival.row.form === "table" || (rival.row.form === "record" && rival.row.parent !== undefined);
  if (isListed && said.every((word) => other.has(word))) {
    // A total is about more than the row that is named last.
    const isTotal = CALCULATES.test(subject.claim.clause.near);
    return !isTotal && rival.row.root !== fact.row.root && prefersRow(rival.row, fact.row, subject);
  }
  // A record is often named above its figures, and a sentence by the words beside them.
  const scopes = subject.scopes.slice(0, fact.row.form === "record" ? -1 : IN_SENTENCE);
  const apart = said.filter((word) => other.has(word) && !own.has(word));
  const isSpokenOf = scopes.some(({ words }) =>
    [...words].some((word) => own.has(word) && !other.has(word)),
  );
  return !isSpokenOf && restates(subject, rival) && apart.length >= Math.min(said.length, 2);
}

/** The fact that the reply should have given, if this one belongs to another row or column. */
export function rivalOf(fact: Fact, subject: Subject): Fact | undefined {
  if (fact.type === "code") return undefined;
  const inOtherRow = subject.named.find((rival) => {
    if (rival.row === fact.row) return false;
    const competes =
      areParallel(fact, rival) || (kindOf(fact) === "money" && isOnlyAbout(rival.row, subject));
    return (
      (competes && prefersRow(rival.row, fact.row, subject)) || isBorrowed(fact, rival, subject)
    );
  });
  return (
    inOtherRow ??
    fact.row.facts
      .slice(0, MOST_COLUMNS)
      .find(
        (rival) =>
          rival.label !== fact.label &&
          kindOf(rival) === kindOf(fact) &&
          prefersColumn(rival, fact, subject),
      )
  );
}
