import { findCalendarDates } from "./calendar-dates.js";
import {
  type CalendarDate,
  type Day,
  dayIn,
  dayOf,
  daysAlike,
  formatDay,
  partsOf,
  type RelativeDate,
  type Unsaid,
} from "./days.js";
import { foldMapped } from "./fold.js";
import { textBefore } from "./patterns.js";
import { findRelativeDates } from "./relative-dates.js";
import { type Range, spanOf, withoutOverlaps } from "./spans.js";
import { speaksOfPast } from "./tense.js";
import type { Span } from "./types.js";

/** When and where a text was written. */
export interface Moment {
  now: Date | number;
  timeZone: string;
}

export interface DateSpan extends Span {
  /** YYYY-MM-DD */
  date: string;
  unsaid?: Unsaid;
}

const NAMED_YEARS = ["前年", "去年", "今年", "明年", "后年"];
const ENGLISH_YEARS = ["last", "this", "next"];
/** How far a date without a year may lie on the side of today that its clause does not speak of. */
const SLACK_DAYS = 60;
/** "From May 20 to May 12" is a move, and no range of a year. */
const LONGEST_RANGE_DAYS = 300;
const WEEKDAY = /\b(?:mon|tue|wed|thu|fri|sat|sun)|(?:周|星期|礼拜)[一二三四五六日天]/;
const RANGE_JOINT =
  /^\s*(?:to|un?til|till?|through|thru|[-–—~～〜至]|\p{sc=Han}?到)\s*(?:the\s*)?$/iu;

function nearestYear(date: CalendarDate, today: Day, past: boolean): number | undefined {
  const earliest = today - (past ? 365 - SLACK_DAYS : SLACK_DAYS);
  // Eight years always hold a 29 February.
  return Array.from({ length: 8 }, (_, index) => partsOf(earliest).year + index).find((year) => {
    const day = dayOf(year, date.month, date.day ?? 1);
    return day >= earliest && partsOf(day).month === date.month;
  });
}

function resolve(folded: string, date: CalendarDate, today: Day): RelativeDate[] {
  const { start, end, month, day } = date;
  if (day === undefined) return [];
  if (date.year) return [{ start, end, day: dayOf(date.year, month, day) }];
  const thisYear = partsOf(today).year;

  const named = NAMED_YEARS.indexOf(textBefore(folded, start, 2));
  if (named >= 0) return [{ start: start - 2, end, day: dayOf(thisYear + named - 2, month, day) }];
  const [suffix, which] = /^,? (last|this|next) year/.exec(folded.slice(end, end + 12)) ?? [];
  if (suffix && which) {
    const year = thisYear + ENGLISH_YEARS.indexOf(which) - 1;
    return [{ start, end: end + suffix.length, day: dayOf(year, month, day) }];
  }
  const year = nearestYear(date, today, speaksOfPast(folded, date));
  return year ? [{ start, end, day: dayOf(year, month, day), unsaid: "year" }] : [];
}

/** Every single day that a text names, as it was meant at that moment in that time zone. */
export function findDates(text: string, { now, timeZone }: Moment): DateSpan[] {
  const { text: folded, original } = foldMapped(text);
  const today = dayIn(timeZone, now);
  const written = findCalendarDates(folded).flatMap((date) => resolve(folded, date, today));
  const dates = withoutOverlaps([...written, ...findRelativeDates(folded, today)]);
  const meant = dates.filter(
    (date, at) => !describes(folded, date, [dates[at - 1], dates[at + 1]]),
  );
  return withRangesJoined(folded, meant).map(({ start, end, day, unsaid }) => ({
    ...spanOf(text, original(start, end)),
    date: formatDay(day),
    ...(unsaid && { unsaid }),
  }));
}

/** In "Friday, March 5" and "Friday the 5th" the weekday only describes the date beside it. */
function describes(
  folded: string,
  date: RelativeDate,
  neighbours: (RelativeDate | undefined)[],
): boolean {
  const isWeekday = ({ start, end }: Range): boolean => WEEKDAY.test(folded.slice(start, end));
  return (
    isWeekday(date) &&
    neighbours.some((other) => {
      if (!other || isWeekday(other)) return false;
      if (!date.unsaid && !other.unsaid && date.day !== other.day) return false;
      const between = folded.slice(
        Math.min(date.end, other.end),
        Math.max(date.start, other.start),
      );
      return /^[ ,(]{0,3}(?:the )?$/.test(between);
    })
  );
}

/** Whether this is all that stands between the two ends of a range of dates or times. */
export function joinsRange(between: string): boolean {
  return RANGE_JOINT.test(between);
}

/** Each end of a range tells what the other leaves unsaid: 下周五到周日, "the 10th to 13 April". */
function withRangesJoined(folded: string, dates: RelativeDate[]): RelativeDate[] {
  const joined: RelativeDate[] = [];
  for (const date of dates) {
    const first = joined.at(-1);
    if (first && joinsRange(folded.slice(first.end, date.start))) {
      joined.splice(-1, 1, ...rangeFrom(first, date));
    } else joined.push(date);
  }
  return joined;
}

function rangeFrom(first: RelativeDate, last: RelativeDate): RelativeDate[] {
  if (first.unsaid === "month" && last.unsaid === "year") {
    const day = daysAlike(first.day, "month", last.day).findLast((each) => each <= last.day);
    return [{ ...first, day: day ?? first.day, unsaid: "year" }, last];
  }
  const days = last.unsaid ? daysAlike(last.day, last.unsaid, first.day) : [];
  const day = days.find((each) => each >= first.day && each - first.day < LONGEST_RANGE_DAYS);
  return [first, { ...last, day: day ?? last.day }];
}
