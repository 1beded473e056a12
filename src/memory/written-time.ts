import { InputError } from "../errors.js";

const YEAR_FIRST =
  /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
/** Seconds since 1970 pass this only in the year 5138, and milliseconds did in 1973. */
const MILLISECONDS_FROM = 1e11;
const EARLIEST_SECONDS = 1e8;
const LATEST = Date.UTC(9999, 0);

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function minutesOf(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function offsetIn(timeZone: string, at: number): number {
  const format =
    offsetFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetFormats.set(timeZone, format);
  return minutesOf(format.format(at)) * 60_000;
}

function fromCalendar(text: string, timeZone: string): number {
  const [, year, month, day, hour = 0, minute = 0, second = 0, fraction = "", zone] =
    YEAR_FIRST.exec(text) ?? [];
  const clock = Date.UTC(Number(year), Number(month) - 1, Number(day), +hour, +minute, +second);
  const read = new Date(clock);
  const exists = read.getUTCMonth() + 1 === Number(month) && read.getUTCDate() === Number(day);
  if (!exists || +minute > 59) return Number.NaN;
  const offset = zone
    ? minutesOf(zone) * 60_000
    : offsetIn(timeZone, clock - offsetIn(timeZone, clock));
  return clock - offset + Math.round(Number(`0${fraction.replace(",", ".")}`) * 1000);
}

function fromCount(count: number): number {
  if (count < EARLIEST_SECONDS) return Number.NaN;
  return Math.round(count < MILLISECONDS_FROM ? count * 1000 : count);
}

/** A time without an offset is the workspace's. 01/02/2024 could be either month, and is refused. */
export function parseTime(written: string | number, timeZone: string): number {
  const text = String(written).trim();
  const at = /^\d+(?:\.\d+)?$/.test(text) ? fromCount(Number(text)) : fromCalendar(text, timeZone);
  if (at < LATEST) return at;
  throw new InputError(
    "invalid_line",
    `"at" is ${JSON.stringify(text.slice(0, 40))}, which is no clear time.`,
    {
      fix: "Write it year first, as in 2025-03-01T09:30:00Z, or as seconds since 1970.",
    },
  );
}
