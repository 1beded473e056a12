import { HOUR_MS } from "../durations.js";

/** China asks for one every two hours; New York and California every three. */
const REMINDER_MS = 2 * HOUR_MS;
const MINORS_REMINDER_MS = HOUR_MS;
const SITTING_GAP_MS = HOUR_MS / 2;

/** After a long enough pause, a message begins a new sitting. */
export function beginsSitting(now: number, lastSeen: number | null): boolean {
  return lastSeen === null || now - lastSeen > SITTING_GAP_MS;
}

export function reminderIsDue(sinceNoticeMs: number, role: string | null): boolean {
  return sinceNoticeMs >= (role === "minor" ? MINORS_REMINDER_MS : REMINDER_MS);
}
