import { DAY_MS } from "../../durations.js";

/** From the first day to the last, both included, as YYYY-MM-DD. */
export interface Period {
  start: string;
  end: string;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export const overlap = (a: Period, b: Period): boolean => a.start <= b.end && b.start <= a.end;

export const byStart = (a: Period, b: Period): number => a.start.localeCompare(b.start);

/** Whether every day of `whole` lies in one of `parts`. */
export function covers(parts: Period[], whole: Period): boolean {
  let firstMissing = whole.start;
  for (const { start, end } of parts.filter((part) => overlap(part, whole)).sort(byStart)) {
    if (start <= firstMissing && end >= firstMissing) firstMissing = addDays(end, 1);
  }
  return firstMissing > whole.end;
}

/** The shortest periods that cut through none of these. */
export function spansOf(periods: Period[]): Period[] {
  const spans: Period[] = [];
  for (const { start, end } of periods.toSorted(byStart)) {
    const last = spans.at(-1);
    if (!last || start > last.end) spans.push({ start, end });
    else if (end > last.end) last.end = end;
  }
  return spans;
}
