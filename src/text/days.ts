import { DAY_MS, MINUTE_MS } from "../durations.js";
import type { Range } from "./spans.js";

/** A calendar day as a count of days since 1970, so that no clock change can disturb a sum. */
export type Day = number;

/** What a date leaves to its context: "Friday" its week, "the 12th" its month, "May 5" its year. */
export type Unsaid = "week" | "month" | "year";

/** A date as it was written, which may leave out the year or the day. */
export interface CalendarDate extends Range {
  year?: number;
  month: number;
  day?: number;
  /** 3/5/2026 is read month first, but the writer may have meant the 3rd of May. */
  ambiguous: boolean;
}

/** A day that a text names from today. */
export interface RelativeDate extends Range {
  day: Day;
  unsaid?: Unsaid;
}

let latest: { timeZone: string; minute: number; day: Day } | undefined;
const formats = new Map<string, Intl.DateTimeFormat>();

/** A month past 12 or under 1 runs into the next or the last year. */
export function dayOf(year: number, month: number, day: number): Day {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** A turn asks several times, and no day begins in the middle of a minute. */
export function dayIn(timeZone: string, now: Date | number): Day {
  const minute = Math.floor(Number(now) / MINUTE_MS);
  if (latest?.minute !== minute || latest.timeZone !== timeZone) {
    latest = { timeZone, minute, day: readDay(timeZone, now) };
  }
  return latest.day;
}

function readDay(timeZone: string, now: Date | number): Day {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone });
  formats.set(timeZone, format);
  const parts = format.formatToParts(now);
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  return dayOf(part("year"), part("month"), part("day"));
}

/** Weeks start on Monday, whose `weekday` is 0. */
export function partsOf(day: Day): { year: number; month: number; day: number; weekday: number } {
  const date = new Date(day * DAY_MS);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    weekday: (date.getUTCDay() + 6) % 7,
  };
}

/** A month after 31 January is the last day of February. */
export function addMonths(from: Day, months: number): Day {
  const { year, month, day } = partsOf(from);
  return Math.min(dayOf(year, month + months, day), dayOf(year, month + months + 1, 0));
}

export function formatDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function parseDay(date: string): Day {
  return Date.parse(date) / DAY_MS;
}

/** The days that the same words could mean, from a period before `near` to two after, in order. */
export function daysAlike(day: Day, unsaid: Unsaid, near: Day): Day[] {
  const [written, around] = [partsOf(day), partsOf(near)];
  const days = [-1, 0, 1, 2].map((step) => {
    if (unsaid === "week") return near - around.weekday + written.weekday + 7 * step;
    if (unsaid === "month") return dayOf(around.year, around.month + step, written.day);
    return dayOf(around.year + step, written.month, written.day);
  });
  return days.filter((each) => unsaid === "week" || partsOf(each).day === written.day);
}
