import { DAY_MS, MINUTE_MS } from "../../durations.js";

/** Every time zone's offset is a multiple of it. */
const QUARTER_HOUR_MS = 15 * MINUTE_MS;

export interface Period {
  from: number;
  /** Exclusive. */
  until: number;
}

/** The last `count` local days, oldest first and ending with today. Some are not 24 hours long. */
export function lastDays(
  count: number,
  now: number,
  timeZone: string,
): (Period & { date: string })[] {
  const { format } = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short" });
  const days = [];
  let until = now + 1;
  while (days.length < count) {
    const date = format(until - 1);
    let from = Math.floor((until - 1) / QUARTER_HOUR_MS) * QUARTER_HOUR_MS;
    for (const step of [DAY_MS / 4, DAY_MS / 24, QUARTER_HOUR_MS]) {
      while (format(from - step) === date) from -= step;
    }
    days.unshift({ date, from, until });
    until = from;
  }
  return days;
}
