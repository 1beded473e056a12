import { Chrono, casual, type ParsedResult } from "chrono-node/en";
import { type CalendarDate, type Day, dayOf, partsOf, type RelativeDate } from "./days.js";
import { parseNumber } from "./numerals.js";
import { textBefore } from "./patterns.js";
import { byPosition, type Range, withoutOverlaps } from "./spans.js";
import { dayOfWeek, speaksOfPast } from "./tense.js";

/** Without chrono's refiners, which merge neighbours and so lose where each date stands. */
function readerOf(names: RegExp): Chrono {
  const parsers = casual.parsers.filter((parser) => names.test(parser.constructor.name));
  return new Chrono({ parsers, refiners: [] });
}

const monthNames = readerOf(/^ENMonthName/);
const relativeDays = readerOf(/^EN(?:Weekday|CasualDate|TimeUnit(?:Ago|Later|Within))/);

/** Chrono would take these numbers for a day or a year: "May 5 days", "March 10, 20 people". */
const OTHER_NUMBERS =
  /[$¥€£]\d+|\d+(?=%|[:.]\d\d(?!\d)|,\d{3}\b| ?(?:[ap]\.?m|days?|nights?|hours?|people|guests?|adults?|kids?|child|children|rooms)\b)|(?<=\d(?:st|nd|rd|th)?,? )\d{1,3}\b(?!(?:st|nd|rd|th)?(?: of)? (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))|\bmay(?= (?:be|not|have|stay|use|share|apply)\b)/g;
const WITHIN_RANGE = /(?<=\d|st|nd|rd|th)\s*(?:-|to)\s*/;
/** Chrono joins two days of one month only by a "to" or a hyphen. */
const OTHER_JOINTS = /(?<=\d|st|nd|rd|th)(?:[–—~]| (?:until|till?|through|thru|and|[–—~]) )(?=\d)/g;
/** Chrono also reads a length of time or a shift as a day. */
const NO_SINGLE_DAY =
  /^(?:now|for|within)\b|week(?:end|day)|\b(?:before|earlier|after|later|henceforth|forward|out)$|\b(?:h|hours?|hrs?|m|min\w*|s|sec\w*|few|several)\b|\d[a-z]/;

const WEEKS_FROM = /(?<!\bfor )\b(\w+) weeks? (?:from|on) $/;

/** No date has these, and chrono's time grows with the square of their length. */
const LONG_RUNS = /\s{4,}|\d{9,}|(?:\b\w{1,8} ?(?:day|week|month|year|hour|minute)s?,? ){8,}/g;

function hidden(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => "\ufffc".repeat(found.length));
}

/** Leaves out the "on" and the punctuation that chrono counts as part of a date. */
function trimmed({ index, text }: ParsedResult): Range {
  const lead = /^[\s,(]*(?:on\s*)?/.exec(text)?.[0].length ?? 0;
  return { start: index + lead, end: index + text.replace(/[\s,.)]+$/, "").length };
}

function calendarDateOf(parts: ParsedResult["start"], range: Range): CalendarDate {
  const stated = (unit: "year" | "day"): number | undefined =>
    parts.isCertain(unit) ? Number(parts.get(unit)) : undefined;
  const month = Number(parts.get("month"));
  return { ...range, year: stated("year"), month, day: stated("day"), ambiguous: false };
}

/** Dates that spell their month out, in folded text. "March 5-7" gives both ends. */
export function findMonthNameDates(folded: string): CalendarDate[] {
  // Each replacement keeps its length, so no offset moves.
  const text = hidden(hidden(folded, LONG_RUNS), OTHER_NUMBERS).replace(OTHER_JOINTS, (joint) =>
    "-".padStart(Math.ceil(joint.length / 2)).padEnd(joint.length),
  );
  const results = monthNames
    .parse(text)
    .filter(({ start, text }) => start.isCertain("day") || /\d{4}/.test(text))
    .map((result) => ({ result, ...trimmed(result) }));
  const longestFirst = results.sort((a, b) => b.end - b.start - (a.end - a.start));
  return withoutOverlaps(longestFirst).flatMap(({ result, start, end }) => {
    const joint = result.end && WITHIN_RANGE.exec(text.slice(start, end));
    if (!result.end || !joint) return calendarDateOf(result.start, { start, end });
    return [
      calendarDateOf(result.start, { start, end: start + joint.index }),
      calendarDateOf(result.end, { start: start + joint.index + joint[0].length, end }),
    ];
  });
}

/** "Tomorrow", "next Friday" and "in three days", in folded text. */
export function findEnglishDays(folded: string, today: Day): RelativeDate[] {
  const { year, month, day } = partsOf(today);
  return relativeDays
    .parse(hidden(folded, LONG_RUNS), new Date(year, month - 1, day, 12))
    .filter(({ text }) => !NO_SINGLE_DAY.test(text.replace(/^[\s,(]+/, "")))
    .map((result) => relativeDateOf(folded, result, today))
    .filter((date) => isOneDay(folded, date))
    .map((date) => withWeeksBefore(folded, date))
    .sort(byPosition);
}

/** "Two weeks from today" and "a week on Friday". After a "for" the weeks are a length. */
function withWeeksBefore(folded: string, date: RelativeDate): RelativeDate {
  const [words, count = ""] = WEEKS_FROM.exec(textBefore(folded, date.start, 32)) ?? [];
  const weeks = count === "a" ? 1 : parseNumber(count);
  if (!words || !weeks) return date;
  return { start: date.start - words.length, end: date.end, day: date.day + 7 * weeks };
}

/** "Every Friday" is none, and "sat" and "sun" are days only where a day is expected. */
function isOneDay(folded: string, { start, end }: Range): boolean {
  const before = textBefore(folded, start, 8);
  if (/\b(?:every|each) $/.test(before)) return false;
  if (!/^(?:sat|sun)$/.test(folded.slice(start, end))) return true;
  const isLed = /(?:\b(?:on|for|until|till|to|from|it) |- ?)$/.test(before) || start === 0;
  return isLed && !/^ (?!at\b|to\b|please\b)[a-z]/.test(folded.slice(end, end + 8));
}

function relativeDateOf(folded: string, result: ParsedResult, today: Day): RelativeDate {
  const range = trimmed(result);
  const part = (unit: "year" | "month" | "day" | "weekday") => Number(result.start.get(unit));
  if (result.start.isCertain("day")) {
    return { ...range, day: dayOf(part("year"), part("month"), part("day")) };
  }
  // Chrono's weeks start on Sunday, and it takes a bare weekday for the nearest, past or not.
  const weekday = (part("weekday") + 6) % 7;
  const which = /\b(?:this|next|last|past)\b/.exec(result.text)?.[0];
  const isBack = which === "last" || which === "past";
  const namesWeek = result.text.endsWith("week") || which === "next";
  if (namesWeek) {
    const weeks = Number(which === "next") - Number(isBack);
    return { ...range, day: today - partsOf(today).weekday + 7 * weeks + weekday };
  }
  const isPast = isBack || speaksOfPast(folded, range);
  const day = dayOfWeek(weekday, today, isPast);
  if (which === "this")
    return { ...range, day: day < today - partsOf(today).weekday ? day + 7 : day };
  return { ...range, day, unsaid: which ? undefined : "week" };
}
