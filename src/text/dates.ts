import { type CalendarDate, findCalendarDates } from "./calendar-dates.js";
import { type Day, dayIn, dayOf, formatDay, partsOf } from "./days.js";
import { foldMapped } from "./fold.js";
import { textBefore } from "./patterns.js";
import { findRelativeDates, speaksOfPast } from "./relative-dates.js";
import { type Range, spanOf, withoutOverlaps } from "./spans.js";
import type { Span } from "./types.js";

/** When and where a text was written. */
export interface Moment {
  now: Date | number;
  timeZone: string;
}

export interface DateSpan extends Span {
  /** YYYY-MM-DD */
  date: string;
}

const NAMED_YEARS = ["前年", "去年", "今年", "明年", "后年"];
const ENGLISH_YEARS = ["last", "this", "next"];
/** How far a date without a year may lie on the side of today that its clause does not speak of. */
const SLACK_DAYS = 60;

function nearestYear(date: CalendarDate, today: Day, past: boolean): number | undefined {
  const earliest = today - (past ? 365 - SLACK_DAYS : SLACK_DAYS);
  // Eight years always hold a 29 February.
  return Array.from({ length: 8 }, (_, index) => partsOf(earliest).year + index).find((year) => {
    const day = dayOf(year, date.month, date.day ?? 1);
    return day >= earliest && partsOf(day).month === date.month;
  });
}

function resolve(folded: string, date: CalendarDate, today: Day): (Range & { day: Day })[] {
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
  return year ? [{ start, end, day: dayOf(year, month, day) }] : [];
}

/** Every single day that a text names, as it was meant at that moment in that time zone. */
export function findDates(text: string, { now, timeZone }: Moment): DateSpan[] {
  const { text: folded, original } = foldMapped(text);
  const today = dayIn(timeZone, now);
  const written = findCalendarDates(folded).flatMap((date) => resolve(folded, date, today));
  // In "Friday, March 5" the weekday only describes the date beside it.
  const relative = findRelativeDates(folded, today).filter(
    (date) =>
      !/day$|^[周星礼]/.test(folded.slice(date.start, date.end)) ||
      !written.some((other) => adjoin(folded, date, other)),
  );
  return withoutOverlaps([...written, ...relative]).map(({ start, end, day }) => ({
    ...spanOf(text, original(start, end)),
    date: formatDay(day),
  }));
}

function adjoin(folded: string, a: Range, b: Range): boolean {
  const [from, to] = [Math.min(a.end, b.end), Math.max(a.start, b.start)];
  return to - from <= 6 && /^[ ,(]*(?:the )?$/.test(folded.slice(from, to));
}
