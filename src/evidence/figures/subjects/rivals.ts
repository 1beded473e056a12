import { type Fact, labelWords, type Row, wordsAbout } from "../sources/row.js";
import { kindOf, supports } from "../values/same-value.js";
import type { Stated } from "../values/types.js";
import { rivalInRow } from "./named-column.js";
import { IN_SENTENCE, prefersRow } from "./named-row.js";
import type { Subject } from "./subject.js";
import { CALCULATES, isGeneric, namingWords, withoutNegated, wordsOf } from "./words.js";

const ANOTHER =
  /\b(?:also|other|another|instead|else|something|alternative\w*)\b|另|其他|也|还有一/i;
/** With # for the time. */
const TIME_AS_NAME = /\b(?:the|your) (?:[a-z]+ )?#|# ?(?:[那这這]一?[班场場趟节節]|的)/i;
const BEFORE_THRESHOLD = /(?:\b(?:over|above) |[满滿]|超[过過])$/i;
const SPEAKS_OF_THRESHOLD =
  /\b(?:over|above|from|free|least|minimum|spend\w*|more)\b|[满滿免超起]|包[邮郵]|以上|门槛/i;
const ADDS_ON = /\b(?:with|including) |加上|算上/i;

/** "Express shipping costs" and "Standard shipping costs" answer the same question. */
function areParallel(a: Fact, b: Fact): boolean {
  if (a.column !== b.column || kindOf(a) !== kindOf(b)) return false;
  if (a.column || (a.row.parent && a.row.parent === b.row.parent)) return true;
  if (a.row.names.length === 0) return false;
  if (a.row.form === "item" && b.row.form === "item") return true;
  const words = new Set(a.row.titles.flatMap(wordsOf));
  return b.row.titles.flatMap(wordsOf).some((word) => words.has(word));
}

/** "The teapot is $50" has no subject but the teapot. "Postage on the teapot is $50" has. */
function isOnlyAbout(row: Row, { claim }: Subject): boolean {
  const name = row.titles.flatMap(namingWords);
  if (row.form === "prose" || name.length === 0) return false;
  const said = wordsOf(`${claim.clause.lead} ${claim.clause.tail}`);
  // Chinese words are pairs of characters, so a pair that spans the name's edge is no new word.
  const known = new Set([...name, ...said.filter(isGeneric)].join("").match(/\p{sc=Han}/gu));
  const isKnown = (word: string): boolean =>
    name.includes(word) || isGeneric(word) || [...word].every((character) => known.has(character));
  return said.some((word) => name.includes(word)) && said.every(isKnown);
}

const isChinese = (words: Iterable<string>): boolean =>
  [...words].some((word) => /\p{sc=Han}/u.test(word));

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

/** Bare numbers may be anything. A card's last digits do not answer "at most one card". */
function isOfLikeSize(a: Fact, b: Fact): boolean {
  if (a.type !== "quantity" || b.type !== "quantity" || kindOf(b) !== "number") return true;
  return (
    Math.max(a.amount, b.amount) <= 100 * Math.min(a.amount, b.amount) || a.amount * b.amount === 0
  );
}

/** What is said of a booking is said of its flights too, unless the booking's own field is named. */
function isAround(rival: Fact, fact: Fact, subject: Subject): boolean {
  if (rival.row !== fact.row.root) return false;
  return !clauseWords(subject).some((word) => labelWords(rival).includes(word));
}

/** Whether a value from elsewhere could have been given in the rival's place at all. */
function mayStandFor(fact: Fact, rival: Fact, subject: Subject): boolean {
  if (![kindOf(fact), kindOf(subject.claim.figure)].includes(kindOf(rival))) return false;
  if (fact.isTotal || !isOfLikeSize(fact, rival) || isAround(rival, fact, subject)) return false;
  // A result's own "amount" or "total" is of whatever the call was about, in any words.
  const isOutcome =
    fact.row.form === "record" && !fact.row.parent && labelWords(fact).every(isGeneric);
  return !(isOutcome && rival.row.form === "prose");
}

/** "16 places" does not speak of "24 lessons", whatever else the two sentences share. */
function countsOtherThings(
  fact: Fact,
  rival: Fact,
  { claim: { figure, clause } }: Subject,
): boolean {
  // Against a record's bare number, any word may be the source's unit in another language: "30 días".
  const mayBeUnit = kindOf(fact) !== "number" && rival.row.form === "record";
  const noun = mayBeUnit ? /^ \p{L}{3}/u : /^ [a-z]{3,}s\b/;
  const [counted] = noun.test(clause.tail) ? wordsOf(clause.tail) : [];
  return kindOf(figure) === "number" && counted !== undefined && !wordsAbout(rival).has(counted);
}

/** Whether the clause is plainly about the rival, while the value stands somewhere unrelated. */
function isBorrowed(fact: Fact, rival: Fact, subject: Subject): boolean {
  if (!mayStandFor(fact, rival, subject)) return false;
  // "With the router, that's $69" is about more than the router.
  if (ADDS_ON.test(subject.claim.clause.lead)) return false;
  const [said, own, other] = [clauseWords(subject), wordsAbout(fact), wordsAbout(rival)];
  if (countsOtherThings(fact, rival, subject)) return false;
  // Words cannot be matched across languages, nor against a bare result such as "64".
  if (own.size === 0 || (said.length > 0 && isChinese(own) !== isChinese(said))) return false;
  const isListed =
    rival.row.form === "table" || (rival.row.form === "record" && rival.row.parent !== undefined);
  if (isListed && said.every((word) => other.has(word))) {
    // A total is about more than the row that is named last.
    const isTotal = CALCULATES.test(subject.claim.clause.near);
    const isSameThing = fact.row.titles.some((title) => rival.row.titles.includes(title));
    return (
      !isTotal &&
      !isSameThing &&
      rival.row.root !== fact.row.root &&
      prefersRow(rival.row, fact.row, subject)
    );
  }
  // A record is often named above its figures, and a sentence by the words beside them.
  const scopes = subject.scopes.slice(0, fact.row.form === "record" ? -1 : IN_SENTENCE);
  const apart = said.filter((word) => other.has(word) && !own.has(word));
  const isSpokenOf = scopes.some(({ words }) =>
    [...words].some((word) => own.has(word) && !other.has(word)),
  );
  return !isSpokenOf && restates(subject, rival) && apart.length >= Math.min(said.length, 2);
}

/** An order or tracking number is misplaced if the reply names another row, and leaves that row's out. */
function rivalCode(fact: Fact, subject: Subject): Fact | undefined {
  if (!fact.column || ANOTHER.test(subject.claim.sentence.text)) return undefined;
  // With a figure of its own row beside it, the code is what the sentence is about.
  const isOwn = (figure: Stated): boolean => fact.row.facts.some((own) => supports(own, figure));
  if (subject.beside.some(isOwn) && subject.scopes[0]?.names.size === 0) return undefined;
  const isLeftOut = ({ text }: Fact): boolean =>
    wordsOf(text)
      .slice(0, 1)
      .every((word) => !subject.everywhere.has(word));
  return subject.named.find(
    (rival) =>
      rival.row.parent === fact.row.parent &&
      rival.text !== fact.text &&
      areParallel(fact, rival) &&
      isLeftOut(rival) &&
      prefersRow(rival.row, fact.row, subject),
  );
}

/** In "no delivery fee over $50, otherwise $7", the $50 stands beside "delivery fee" but is not it. */
function isConditionOf(fact: Fact, { row }: Fact, { claim: { clause } }: Subject): boolean {
  return (
    row.parent === fact.row.parent &&
    BEFORE_THRESHOLD.test(row.titles[0] ?? "") &&
    !BEFORE_THRESHOLD.test(fact.row.titles[0] ?? "") &&
    !SPEAKS_OF_THRESHOLD.test(`${clause.near} ${clause.tail} ${clause.rest}`)
  );
}

/** "The 07:42" and 19:10那场 say which row is meant, and so cannot be another row's. */
function namesItsRow({ type, row, cell = "" }: Fact, { claim: { clause } }: Subject): boolean {
  const isUsedAsName = TIME_AS_NAME.test(`${clause.near}#${clause.tail}`);
  return type === "time" && isUsedAsName && row.titles.includes(cell);
}

/** The fact that the reply should have given, if this one belongs to another row or column. */
export function rivalOf(fact: Fact, subject: Subject): Fact | undefined {
  if (fact.type === "code") return rivalCode(fact, subject);
  if (namesItsRow(fact, subject)) return undefined;
  const inOtherRow = subject.named.find((rival) => {
    if (rival.row === fact.row || isConditionOf(fact, rival, subject)) return false;
    const competes =
      areParallel(fact, rival) || (kindOf(fact) === "money" && isOnlyAbout(rival.row, subject));
    return (
      (competes && prefersRow(rival.row, fact.row, subject)) || isBorrowed(fact, rival, subject)
    );
  });
  return inOtherRow ?? rivalInRow(fact, subject);
}
