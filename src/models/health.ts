import type { ModelError } from "./failures.js";

/** After a hang, long enough that the rest of the same turn does not wait again. */
const REST_MS = 3000;
/** A mistaken `Retry-After` must not switch the model off for a day. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/** What recent calls have shown of one service, so that customers do not queue behind a dead one. */
export class Health {
  /** The last failure, until a call succeeds. */
  failure: ModelError | undefined;
  answeredAt: number | undefined;
  #pausedUntil = 0;
  #hungAt: number | undefined;
  #running = 0;

  /** How long the service has asked us to stay away. */
  pauseMs(now: number): number {
    return Math.max(0, this.#pausedUntil - now);
  }

  /** While it hangs, one call at a time finds out whether it is back, and the others fail at once. */
  isHanging(now: number): boolean {
    return this.#hungAt !== undefined && (now < this.#hungAt + REST_MS || this.#running > 0);
  }

  started(): void {
    this.#running++;
  }

  ended(): void {
    this.#running--;
  }

  answered(now: number): void {
    this.answeredAt = now;
    this.failure = undefined;
    this.#hungAt = undefined;
  }

  failed(failure: ModelError, startedAt: number, now: number): void {
    if (failure.ofRequest) return;
    this.failure = failure;
    // One slow request among others that were answered is no hang.
    const silent = (this.answeredAt ?? -1) <= startedAt;
    this.#hungAt = failure.kind === "timeout" && silent ? now : undefined;
    const pause = Math.min(failure.retryAfterMs ?? 0, LONGEST_PAUSE_MS);
    if (pause > 0) this.#pausedUntil = Math.max(this.#pausedUntil, now + pause);
  }
}
