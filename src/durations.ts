export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** Always 24 hours. For calendar days in a time zone, see `text/days.ts`. */
export const DAY_MS = 24 * HOUR_MS;
