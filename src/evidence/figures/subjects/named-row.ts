import type { Row } from "../sources/row.js";
import { coversAny } from "./bands.js";
import type { Subject } from "./subject.js";

/** The first scopes are the figure's own clause, and then its sentence. */
const IN_CLAUSE = 2;
export const IN_SENTENCE = 3;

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
  return [...new Set([...row.words, ...own])].filter((word) =>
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
  // One stray word of a long sentence says little against all the words of another.
  return heard === 0 || (share === 1 && heard < hits && 3 * heard <= inFavour.length);
}

/**
 * In "Cable car one way ¥80, return ¥140" the second clause borrows words of the first. What tells
 * the two apart is the last word of the first, or the whole of the second.
 */
function prefersClause(rival: Row, row: Row, subject: Subject): boolean {
  const [own, other] = [row.namesBeside(rival).flat(), rival.namesBeside(row).flat()];
  const apart = other.filter((word) => !own.includes(word));
  const naming = namingOf(other, apart, subject);
  if (!naming || naming.distance >= IN_CLAUSE || own.length === 0) return false;
  const inFavour = wordsApart(row, rival);
  const heard = heardWithin(naming.distance, inFavour, subject);
  if ((rival.facts[0]?.start ?? 0) < (row.facts[0]?.start ?? 0)) {
    const isNamed =
      naming.share >= 0.5 && subject.scopes[naming.distance]?.names.has(apart.at(-1) ?? "");
    return Boolean(isNamed) && heard.length === 0;
  }
  if (heard.length === 0) return naming.share >= 0.5;
  return (
    naming.share === 1 && 2 * heard.length <= own.filter((word) => !other.includes(word)).length
  );
}

/** Whether the reply speaks of the rival's row rather than of this one. */
export function prefersRow(rival: Row, row: Row, subject: Subject): boolean {
  const [ownBand, rivalBand] = [coversAny(row, subject.beside), coversAny(rival, subject.beside)];
  // Ranges in running text are one tariff only within a sentence.
  const isTariff = row.form !== "prose" || row.parent === rival.parent;
  if (isTariff && ownBand !== undefined && rivalBand === !ownBand) return rivalBand;
  const own = new Set(row.namesBeside(rival).flat());
  const inFavour = wordsApart(row, rival);
  const isProse = row.form === "prose" || rival.form === "prose";
  if (row.form !== "record" && row.parent && row.parent === rival.parent)
    return prefersClause(rival, row, subject);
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
