import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "../runtime.js";
import { diagnose } from "./diagnose.js";
import type { Endpoint } from "./endpoint.js";
import { ModelError } from "./failures.js";
import { Health } from "./health.js";
import type { ModelCall, Usage } from "./types.js";
import { addUsage, NO_USAGE, type UsageRecord } from "./usage.js";

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
/** A stream that keeps trickling ends after this many times the wait for one piece. */
const STREAM_LIMIT = 10;

export interface ConnectionDeps {
  runtime: Runtime;
  record(record: UsageRecord): void;
}

export interface CallOptions extends ModelCall {
  /** The time limit where the settings give none. */
  seconds: number;
  /** The longest `Retry-After` that is waited out; a longer one fails the call at once. */
  patienceSeconds: number;
  /** False once part of an answer has gone where it cannot be withdrawn. */
  mayRetry?: () => boolean;
}

/** One request to the service. */
export interface Attempt {
  signal: AbortSignal;
  /** A piece of the answer has arrived, so the time limit starts again. */
  progress(): void;
  /** A request is paid for even when its answer is useless. */
  spend(usage: Usage): void;
  /** Ends the call with an error that is not the service's. */
  abort(reason: unknown): void;
}

/** The way to one remote model of any kind: time limits, retries, health and the usage record. */
export class Connection {
  readonly endpoint: Endpoint;
  readonly health = new Health();
  readonly #deps: ConnectionDeps;

  constructor(endpoint: Endpoint, deps: ConnectionDeps) {
    this.endpoint = endpoint;
    this.#deps = deps;
  }

  /** Why no call can be made, or else why the last one failed. */
  get problem(): ModelError | undefined {
    return keyProblem(this.endpoint) ?? this.health.failure;
  }

  async call<T>(options: CallOptions, send: (attempt: Attempt) => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      const waitMs = this.#admit(options);
      if (waitMs > 0) await pause(waitMs, options.signal);
      try {
        return await this.#attempt(options, send);
      } catch (error) {
        if (!this.#worthRetrying(error, tries, options)) throw error;
        if (!error.retryAfterMs) await pause(this.#backoffMs(tries), options.signal);
      }
    }
  }

  /** How long to wait before a request. Throws where none may be sent. */
  #admit({ signal, meter, patienceSeconds }: CallOptions): number {
    signal?.throwIfAborted();
    meter?.check();
    const now = this.#deps.runtime.now();
    const problem = this.health.isHanging(now) ? this.health.failure : keyProblem(this.endpoint);
    if (problem) throw problem;
    const pauseMs = this.health.pauseMs(now);
    if (pauseMs > patienceSeconds * 1000) {
      throw new ModelError("rate_limited", this.endpoint, { retryAfterMs: pauseMs });
    }
    // Spread out, so that all who waited do not return in the same instant.
    return pauseMs * (1 + this.#deps.runtime.random() / 10);
  }

  /** A call that timed out is not repeated: someone has already waited as long as they should. */
  #worthRetrying(error: unknown, tries: number, options: CallOptions): error is ModelError {
    if (!(error instanceof ModelError) || !error.retryable || error.kind === "timeout")
      return false;
    return tries < this.endpoint.settings.retries && (options.mayRetry?.() ?? true);
  }

  #backoffMs(tries: number): number {
    const longest = Math.min(FIRST_BACKOFF_MS * 2 ** tries, LONGEST_BACKOFF_MS);
    return longest * (0.5 + this.#deps.runtime.random() / 2);
  }

  async #attempt<T>(options: CallOptions, send: (attempt: Attempt) => Promise<T>): Promise<T> {
    const { runtime } = this.#deps;
    const { attempt, usage, release } = this.#begin(options);
    const startedAt = runtime.now();
    let failure: string | null = null;
    this.health.started();
    try {
      const result = await send(attempt);
      this.health.answered(runtime.now());
      return result;
    } catch (thrown) {
      const { aborted, reason } = attempt.signal;
      const error = aborted ? reason : diagnose(thrown, this.endpoint, runtime.now());
      attempt.abort(error);
      failure = error instanceof ModelError ? error.code : "cancelled";
      if (error instanceof ModelError) this.#report(error, options, startedAt);
      throw error;
    } finally {
      release();
      this.health.ended();
      this.#deps.record({
        at: startedAt,
        model: this.endpoint.settings.model,
        purpose: options.purpose,
        customerId: options.customerId ?? null,
        ms: runtime.now() - startedAt,
        failure,
        ...usage(),
      });
      options.meter?.spend(usage());
    }
  }

  #begin({ signal, seconds }: CallOptions) {
    const controller = new AbortController();
    const limitMs = (this.endpoint.settings.timeoutSeconds ?? seconds) * 1000;
    const timeOut = (): void => controller.abort(new ModelError("timeout", this.endpoint));
    const silence = setTimeout(timeOut, limitMs);
    const whole = setTimeout(timeOut, limitMs * STREAM_LIMIT);
    const cancel = (): void => controller.abort(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);

    let spent = NO_USAGE;
    const attempt: Attempt = {
      signal: controller.signal,
      progress: () => silence.refresh(),
      spend: (usage) => {
        spent = addUsage(spent, usage);
      },
      abort: (reason) => controller.abort(reason),
    };
    const release = (): void => {
      clearTimeout(silence);
      clearTimeout(whole);
      signal?.removeEventListener("abort", cancel);
    };
    return { attempt, usage: () => spent, release };
  }

  #report(error: ModelError, { purpose }: CallOptions, startedAt: number): void {
    const { runtime } = this.#deps;
    this.health.failed(error, startedAt, runtime.now());
    runtime.log.warn({ model: this.endpoint.setting, purpose, code: error.code }, "model failed");
  }
}

function keyProblem(endpoint: Endpoint): ModelError | undefined {
  const { keyEnv, key } = endpoint;
  if (!key) return keyEnv ? new ModelError("key_missing", endpoint) : undefined;
  return /[^!-~]/.test(key) ? new ModelError("key_malformed", endpoint) : undefined;
}

async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
}
