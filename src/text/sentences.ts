import { spanOf } from "./spans.js";
import type { Span } from "./types.js";

const CLOSERS = String.raw`"'”’」』）)\]】》*_`;
/** A straight quote after 。 closes only if no text follows it; otherwise it opens the next one. */
const CHINESE_END = String.raw`[。！？｡][。！？!?…]*(?:[”’」』）)\]】》]|["'*_]+(?![\p{L}\p{N}]))*`;
const LATIN_END = String.raw`(?<![.!?…])[.!?…]+[${CLOSERS}]*(?:\[\d{1,3}\])*(?=\s|$|\p{Script=Han})`;
const END = new RegExp(`${CHINESE_END}|${LATIN_END}|\\n`, "gu");

/** Always followed by more of the same sentence. */
const LEADING =
  /(?:^|[^\p{L}'’])(?:mr|mrs|ms|dr|prof|st|mt|sr|messrs|vs|cf|e\.g|i\.e|approx|incl|excl)$/iu;
/** May end a sentence, so the next word decides. */
const TRAILING =
  /(?:^|[^\p{L}'’])(?:etc|inc|ltd|co|corp|jr|ave|rd|blvd|dept|ext|tel|no|nos|fig|vol|pp?|min|max|hrs?|ft|oz|lbs?|sq|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri|sat|sun|[ap]\.m)$/iu;
const INITIALS = /(?:^|[\s(])(?:\p{L}\.)*\p{Lu}$|Ph\.D$/u;
const LIST_NUMBER = /(?:^|\n|[:：]\s)[\s#>*]*(?:\d{1,3}|[a-z])$/;
const SENTENCE_OPENER =
  /^(?:A|An|The|This|That|These|Those|It|I|We|You|He|She|They|There|Our|Your|If|In|But|Please)\b(?!\.)/;
const DAY_OR_ZONE = /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|[A-Z]{1,3}T\b|UTC\b)/;
const CONTEXT = 24;

function dotEnds(before: string, after: string): boolean {
  if (LEADING.test(before) || LIST_NUMBER.test(before)) return false;
  if (/[ap]\.m$/i.test(before) && DAY_OR_ZONE.test(after)) return false;
  if (TRAILING.test(before)) return /^[\p{Lu}\p{Script=Han}]/u.test(after);
  return !INITIALS.test(before) || SENTENCE_OPENER.test(after);
}

function endsSentence(text: string, start: number, match: RegExpExecArray): boolean {
  const mark = match[0];
  if (!/^[.!?…]/.test(mark)) return true;
  const end = match.index + mark.length;
  const before = text.slice(Math.max(start, match.index - CONTEXT), match.index);
  const after = text.slice(end, end + CONTEXT).trimStart();
  if (mark === ".") return dotEnds(before, after);
  // "Really?" she asked; well... maybe; 我觉得……还行
  if (/^(?:…|\.\.)/.test(mark)) return /^\p{Lu}/u.test(after);
  return /[.!?]$/.test(mark) || !/^\p{Ll}/u.test(after);
}

/** Splits at sentence ends and line breaks. Only the white space between sentences is left out. */
export function sentences(text: string): Span[] {
  const found: Span[] = [];
  let start = 0;

  function cut(end: number): void {
    const piece = text.slice(start, end);
    const first = end - piece.trimStart().length;
    if (first < end)
      found.push(spanOf(text, { start: first, end: start + piece.trimEnd().length }));
    start = end;
  }

  for (const match of text.matchAll(END)) {
    if (endsSentence(text, start, match)) cut(match.index + match[0].length);
  }
  cut(text.length);
  return found;
}
