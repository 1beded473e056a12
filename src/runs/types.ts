import type { Tx } from "../store/types.js";

/** A job carries ids only, never a customer's words. */
export type JobPayload = Record<string, string | number | null>;

export interface JobContext {
  /** Starts at 1. */
  attempt: number;
  /** Aborted on shutdown, or when the lease is lost. */
  signal: AbortSignal;
}

/**
 * A job may run again after a crash, so `run` is idempotent. Throwing retries it, with backoff,
 * except that a `CustomerErasedError` ends it.
 */
export interface JobDefinition<Payload extends JobPayload> {
  name: string;
  /** Default 8. */
  maxAttempts?: number;
  /** How many run at once in one process. Default 4. */
  concurrency?: number;
  run(payload: Payload, context: JobContext): Promise<void>;
}

export interface EnqueueOptions {
  runAt?: number;
  /** A waiting job of the same name and key is replaced. */
  key?: string;
}

export type Enqueue<Payload> = (
  tx: Tx,
  payload: Payload,
  options?: EnqueueOptions,
) => Promise<void>;

export interface FailedJob {
  id: string;
  name: string;
  payload: JobPayload;
  attempts: number;
  error: string;
  /** When it will be tried again, or `null` once it has been given up. */
  retryAt: number | null;
}

export interface Jobs {
  /** Registers a handler, and returns the way to queue it in the transaction that causes it. */
  define<Payload extends JobPayload>(job: JobDefinition<Payload>): Enqueue<Payload>;
  /** Runs `work` about once an interval, on one of the processes that have called `start`. */
  schedule(name: string, everyMs: number, work: (context: JobContext) => Promise<void>): void;
  /** Works on all due jobs in the background until `stop`. */
  start(): void;
  /**
   * Resolves when the jobs that this process queued, and those they queued, are no longer due.
   * With `all`, it also takes on what other processes queued or left behind.
   */
  drain(options?: { all?: boolean }): Promise<void>;
  failed(): Promise<FailedJob[]>;
  retry(id: string): Promise<void>;
  /** Lets running jobs finish, or puts them back in the queue. */
  stop(): Promise<void>;
}
