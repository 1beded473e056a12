import { type Adapter, type Limits, NotSentError } from "../../../messaging/index.js";
import type { OutboxRow } from "../tables.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10 * 60_000;
/** About eight hours of trying. */
const MOST_ATTEMPTS = 60;
/** How long a service that reports each piece is given to do so. */
const REPORT_MS = 60_000;
/** Where nothing can tell. A lost reply is worse than a doubled one, but not without end. */
const MOST_BLIND_REPEATS = 2;
/** No report nearly always means no delivery. The cap is for a webhook that is broken too. */
const MOST_UNREPORTED_REPEATS = 8;

type Step = Pick<OutboxRow, "state" | "due_at">;

/** The attempt's outcome is being found out. */
export const isInDoubt = ({ state }: Pick<OutboxRow, "state">): boolean =>
  state === "doubted" || state === "interrupted";

/** A report cannot arrive while no server runs, so only time since this start counts as waiting. */
export const endOfReportWait = (row: Pick<OutboxRow, "due_at">, upSince: number): number =>
  Math.max(row.due_at, upSince + REPORT_MS);

/** What follows an attempt that a dead process left as `sending`. */
export function afterCrash(repeats: Limits["repeats"], now: number): Step {
  return { state: "interrupted", due_at: now + (repeats === "reports" ? REPORT_MS : 0) };
}

/** What follows a doubt when the service has not confirmed the piece. */
export function afterDoubt(
  { state, repeats }: Pick<OutboxRow, "state" | "repeats">,
  { wasSent, limits }: Pick<Adapter, "wasSent" | "limits">,
): Pick<OutboxRow, "state" | "repeats"> {
  if (wasSent || limits.repeats === "drops") return { state: "queued", repeats };
  // After a crash the call often never left, so it does not count towards the cap.
  if (state === "interrupted") return { state: "queued", repeats: Math.max(repeats, 1) };
  const most = limits.repeats === "reports" ? MOST_UNREPORTED_REPEATS : MOST_BLIND_REPEATS;
  return repeats < most ? { state: "queued", repeats: repeats + 1 } : { state: "unknown", repeats };
}

/** What follows an attempt that threw. */
export function afterFailure(
  { attempts }: Pick<OutboxRow, "attempts">,
  error: unknown,
  repeats: Limits["repeats"],
  now: number,
): Step {
  const backoff = Math.min(FIRST_RETRY_MS * 2 ** Math.max(0, attempts - 1), LONGEST_RETRY_MS);
  const isSpent = attempts >= MOST_ATTEMPTS;
  if (!(error instanceof NotSentError)) {
    if (isSpent) return { state: "unknown", due_at: now };
    return { state: "doubted", due_at: now + (repeats === "reports" ? REPORT_MS : backoff) };
  }
  if (error.windowClosed) return { state: "waiting", due_at: now + backoff };
  if (!error.retryable || isSpent) return { state: "failed", due_at: now };
  return { state: "queued", due_at: now + Math.max(backoff, error.retryAfterMs ?? 0) };
}
