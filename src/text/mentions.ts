import { findCalendarDates } from "./calendar-dates.js";
import { findAddresses, findPhones } from "./contacts.js";
import type { CalendarDate } from "./days.js";
import { foldMapped } from "./fold.js";
import { allMatches } from "./patterns.js";
import { findQuantities, type Quantity } from "./quantities.js";
import { byPosition, type Range, rangeOf, replaceRanges, spanOf } from "./spans.js";
import { findTimes, type Time } from "./times.js";
import type { Span } from "./types.js";

type Found =
  | (Range & { type: "url" | "email" | "code" })
  | (Range & { type: "phone"; number: string })
  | (CalendarDate & { type: "date" })
  | (Time & { type: "time" })
  | (Quantity & { type: "quantity" });

/** A value just as the text states it. Unlike an entity, it needs no clock to be read. */
export type Mention = Found & Span;

const CODE =
  /(?<![a-z\d])(?:[a-z]{1,12}[-_]?\d[a-z\d]{0,24}(?:[-_][a-z]{0,12}\d[a-z\d]{0,24}|\.\d{1,4}){0,5}|\d{1,12}[a-z]{1,12}\d[a-z\d]{1,24})(?![a-z\d])|#\d{3,24}/g;
const NOT_A_CODE = /^(?:usd|cny|rmb|eur|gbp|hkd|jpy|rs|under|over|top|mid)-?[\d.]+$|^m2$/;

function findCodes(folded: string): Found[] {
  return allMatches(folded, CODE)
    .filter((match) => !NOT_A_CODE.test(match[0]))
    .map((match) => ({ ...rangeOf(match), type: "code" }));
}

/** Each reader sees only what those before it left, so a date's digits never count as a number. */
const READERS: ((folded: string) => Found[])[] = [
  (folded) => findAddresses(folded),
  (folded) => findCalendarDates(folded).map((date) => ({ ...date, type: "date" })),
  (folded) => findPhones(folded).map((phone) => ({ ...phone, type: "phone" })),
  (folded) => findTimes(folded).map((time) => ({ ...time, type: "time" })),
  findCodes,
  (folded) => findQuantities(folded).map((quantity) => ({ ...quantity, type: "quantity" })),
];

/** Keeps folding from gluing numbers (100，200 or ①300), and hides emphasis. No offset moves. */
function prepare(text: string): string {
  return text
    .replace(/(?<![０-９])，|[；！？①-⒛¹]/g, "、")
    .replace(/(?<!\d)\*|\*(?!\d)/g, "\u200b");
}

export function findMentions(text: string): Mention[] {
  const { text: folded, original } = foldMapped(prepare(text));
  const mentions: Mention[] = [];
  let unread = folded;
  for (const read of READERS) {
    const found = read(unread);
    for (const each of found) {
      mentions.push({ ...each, ...spanOf(text, original(each.start, each.end)) });
    }
    unread = replaceRanges(unread, found, ({ start, end }) => "\ufffc".repeat(end - start));
  }
  return mentions.sort(byPosition);
}
