import { dayIn, daysAlike, fold, formatDay, parseDay, partsOf } from "../../../text/index.js";
import type { Slot } from "../settings.js";
import { jobOfTitle } from "../starting/purpose.js";
import type { Value } from "../types.js";
import { isValid } from "../values.js";
import { type Asking, formOf } from "./asking.js";
import type { Candidate } from "./candidates.js";

const HALF_A_DAY = 12 * 60;
const DAY = 24 * 60;
const MORNING = /\b(?:morning|breakfast|brunch)\b|早|上午/;
const EVENING = /\b(?:tonight|evening|dinner|supper)\b|[今明]晚|晚[上饭餐]/;
/** "The 1st", said of the 31st, is the next day and not the start of that month. */
const NEARBY_DAYS = { week: 2, month: 7, year: 60 };

export function minutesOf(time: Value): number {
  const [hour = 0, minute = 0] = String(time).split(":").map(Number);
  return hour * 60 + minute;
}

export function formatTime(minutes: number): string {
  return new Date(((minutes + DAY) % DAY) * 60_000).toISOString().slice(11, 16);
}

/**
 * The value that "the 12th", "Friday" or "8 o'clock" has here: after the start of its range, or near
 * the value that it corrects, and one that the slot takes. `start` is the range's, if it is the end.
 */
export function inContext(
  candidate: Candidate,
  start: Value | undefined,
  text: string,
  asking: Asking,
): Value {
  const { slot: name, value, unsaid } = candidate;
  const slot = formOf(asking.flow).slots[name];
  if (!slot || !unsaid) return value;
  const old = asking.slots[name]?.value;
  const meanings =
    unsaid === "half"
      ? timesMeant(value, { start, old }, text, asking)
      : datesMeant({ value, unsaid }, { start, old }, slot, asking);
  return meanings.find((each) => isValid(slot, each, asking.moment)) ?? meanings[0] ?? value;
}

type Known = Record<"start" | "old", Value | undefined>;

/** The likeliest first. */
function datesMeant(
  { value, unsaid }: { value: Value; unsaid: keyof typeof NEARBY_DAYS },
  { start, old }: Known,
  slot: Slot,
  { moment }: Asking,
): string[] {
  const day = parseDay(String(value));
  const today = dayIn(moment.timeZone, moment.now);
  if (start !== undefined) {
    const first = parseDay(String(start));
    const next = daysAlike(day, unsaid, first).find((each) => each > first) ?? day;
    // "March 8" after March 10 is a slip, and no stay of a year.
    return [formatDay(unsaid === "year" && next - first > 300 ? day : next)];
  }
  if (old !== undefined && unsaid !== "year") {
    const near = parseDay(String(old));
    const alike = daysAlike(day, unsaid, near).filter((each) => each >= Math.min(today, near));
    const nearby = alike.filter((each) => Math.abs(each - near) <= NEARBY_DAYS[unsaid]);
    const samePeriod = alike.filter((each) =>
      unsaid === "month"
        ? partsOf(each).month === partsOf(near).month
        : each - partsOf(each).weekday === near - partsOf(near).weekday,
    );
    return [...nearby, ...samePeriod, day].map(formatDay);
  }
  const alike = daysAlike(day, unsaid, today);
  const isPast = (slot.max ?? 1) <= 0;
  const other = isPast
    ? alike.findLast((each) => each <= today)
    : alike.find((each) => each >= today);
  const isSlip = unsaid === "year" && !isPast && today - day < 14;
  return [day, ...(other === undefined || isSlip ? [] : [other])].map(formatDay);
}

function timesMeant(value: Value, { start, old }: Known, text: string, { flow }: Asking): string[] {
  const morning = minutesOf(value) % HALF_A_DAY;
  const [early, late] = [morning, morning + HALF_A_DAY];
  const folded = fold(text);
  const isLate = (): boolean => {
    if (start !== undefined) return early <= minutesOf(start);
    if (EVENING.test(folded) || MORNING.test(folded)) return EVENING.test(folded);
    if (morning < 7 * 60) return true;
    if (old !== undefined)
      return late - minutesOf(old) < Math.min(minutesOf(old) - early, 3.5 * 60);
    const isDining = jobOfTitle(flow) === "book_table";
    return morning < (isDining ? 10 : 8) * 60;
  };
  return (isLate() ? [late, early] : [early, late]).map(formatTime);
}
