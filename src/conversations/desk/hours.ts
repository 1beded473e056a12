import { MINUTE_MS } from "../../durations.js";
import { type Shift, WEEKDAYS } from "./settings.js";

/** A desk that is hardly ever open would otherwise be searched without end. */
const FURTHEST_MS = 366 * 24 * 60 * MINUTE_MS;

interface LocalTime {
  /** An index into `WEEKDAYS`. */
  day: number;
  /** Since midnight. */
  minute: number;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** With no hours, the desk is always open. */
export function isOpen(hours: Shift[] | undefined, at: number, timeZone: string): boolean {
  return !hours || covers(hours, localTime(at, timeZone));
}

/** When the desk will have been open for `ms`, counting from `start`. Null if not within a year. */
export function addDeskTime(
  start: number,
  ms: number,
  hours: Shift[] | undefined,
  timeZone: string,
): number | null {
  let left = Math.round(ms);
  if (!hours) return start + left;
  const edges = hours.flatMap(({ from, until }) => [minuteOf(from), minuteOf(until)]);
  for (let at = start; at < start + FURTHEST_MS; ) {
    const time = localTime(at, timeZone);
    // Clocks change on the hour, so a step never runs past one.
    const nextHour = time.minute - (time.minute % 60) + 60;
    const next = Math.min(nextHour, ...edges.filter((edge) => edge > time.minute));
    const step = (next - time.minute) * MINUTE_MS - (at % MINUTE_MS);
    if (covers(hours, time)) {
      if (left <= step) return at + left;
      left -= step;
    }
    at += step;
  }
  return null;
}

function covers(hours: Shift[], { day, minute }: LocalTime): boolean {
  return hours.some((shift) => {
    const [from, until] = [minuteOf(shift.from), minuteOf(shift.until)];
    const startsOn = (index: number): boolean => shift.days.some((d) => d === WEEKDAYS.at(index));
    if (from < until) return startsOn(day) && from <= minute && minute < until;
    // A shift that runs past midnight belongs to the day on which it starts.
    return (startsOn(day) && from <= minute) || (startsOn(day - 1) && minute < until);
  });
}

function minuteOf(clockTime: string): number {
  return Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));
}

function localTime(at: number, timeZone: string): LocalTime {
  const shown = { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, ...shown });
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(at).map((part) => [part.type, part.value]));
  return {
    day: WEEKDAYS.findIndex((name) => parts.weekday?.toLowerCase().startsWith(name)),
    minute: Number(parts.hour) * 60 + Number(parts.minute),
  };
}
