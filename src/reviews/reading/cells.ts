import { parseNumber } from "../../files/index.js";
import { findDates, fold } from "../../text/index.js";

export type Cell<Value> = { value: Value | null } | { error: string };

const IN_WORDS = ["one|一", "two|二|两", "three|三", "four|四", "five|五"].map(
  (word) => new RegExp(`^(?:${word})$`),
);
const OUT_OF = /^(.+?) ?(?:\/|out of|of) ?(\d+)$/;

/** Reads "4,5", "5 stars", "4星", "★★★★☆", "FIVE" and "8/10". */
export function readStars(cell: string): Cell<{ points: number; scale?: number }> {
  const drawn = cell.match(/[★⭐]/gu)?.length;
  if (drawn && !/\d/.test(cell)) return { value: { points: drawn, scale: 5 } };
  const bare = fold(cell)
    .replace(/stars?|points?|颗?星级?|分|[★⭐]/gu, "")
    .trim();
  if (bare.endsWith("unspecified")) return { value: null };
  const word = IN_WORDS.findIndex((pattern) => pattern.test(bare));
  if (word !== -1) return { value: { points: word + 1, scale: 5 } };
  const [, points = bare, scale] = OUT_OF.exec(bare) ?? [];
  // No rating is in the thousands, so a comma is always the decimal mark.
  const parsed = parseNumber(points.replace(",", "."), { decimal: "." });
  if ("error" in parsed) return { error: `${JSON.stringify(cell.slice(0, 40))} is not a rating.` };
  if (parsed.value === null) return { value: null };
  return { value: { points: parsed.value, ...(scale && { scale: Number(scale) }) } };
}

export function onScaleOfFive(cell: string, fileScale: number): Cell<number> {
  const read = readStars(cell);
  if ("error" in read) return read;
  if (read.value === null || read.value.points === 0) return { value: null };
  const { points, scale = fileScale } = read.value;
  if (points > 0 && points <= scale) return { value: Math.max(1, (5 * points) / scale) };
  return { error: `The rating ${points} is not on a scale of ${scale}; --scale sets another.` };
}

export type DateOrder = "dmy" | "mdy";

const YEAR_FIRST = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;

function dayOf(year = "", month = "", day = ""): string | undefined {
  const written = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const time = Date.parse(written);
  return time && new Date(time).toISOString().startsWith(written) ? written : undefined;
}

function readingsOf(cell: string, order: DateOrder | undefined): (string | undefined)[] {
  const [, year, month, day] = YEAR_FIRST.exec(cell) ?? [];
  if (year) return [dayOf(year, month, day)];
  const [, first, second, last] = YEAR_LAST.exec(cell) ?? [];
  if (last) {
    const both = { dmy: dayOf(last, second, first), mdy: dayOf(last, first, second) };
    return order ? [both[order]] : Object.values(both);
  }
  const found = findDates(cell, { now: 0, timeZone: "UTC" });
  return found.filter(({ text }) => /\d{4}/.test(text)).map(({ date }) => date);
}

/** The day as the file wrote it, whatever its time zone. 01/02/2026 is never guessed at. */
export function readDay(cell: string, order?: DateOrder): Cell<string> {
  if (!cell) return { value: null };
  const [day, other] = new Set(readingsOf(cell.normalize("NFKC"), order).filter(Boolean));
  const shown = JSON.stringify(cell.slice(0, 40));
  if (other) return { error: `${shown} could be ${day} or ${other}; give --dates dmy or mdy.` };
  return day ? { value: day } : { error: `${shown} is not a date; write it as YYYY-MM-DD.` };
}
