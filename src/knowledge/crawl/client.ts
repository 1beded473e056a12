import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, ServiceError } from "../../errors.js";
import {
  type Answer,
  type RequestOptions,
  requestPage,
  statusError,
  USER_AGENT,
} from "../../files/index.js";
import { inTurn } from "../../pacing.js";
import { normalized, type SiteBounds } from "./addresses.js";

interface Robots {
  isDisallowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}

// The package's own declarations describe a default export that it does not have.
const parseRobots: (url: string, text: string) => Robots = createRequire(import.meta.url)(
  "robots-parser",
);

const ATTEMPTS = 4;
const MAX_REDIRECTS = 5;
const FIRST_BACKOFF_MS = 2000;
/** Each 429 halves the pace, down to one request in this long. */
const SLOWEST_MS = 10_000;
/** A site that asks for a longer pause gets it by the crawl's ending. */
const LONGEST_PAUSE_MS = 5 * 60_000;
/** As much as RFC 9309 asks a crawler to read. */
const ROBOTS_BYTES = 500 * 1024;

/** Ends a crawl. Nothing is removed, and it is tried again later. */
export class SiteUnavailable extends ServiceError {
  constructor(
    problem: string,
    readonly pauseMs = 0,
  ) {
    super("site_unavailable", problem, {
      fix: "Nothing was removed. Try again later.",
      retryable: true,
    });
  }
}

export interface ClientOptions {
  bounds: SiteBounds;
  requestsPerSecond: number;
  allowPrivate: () => readonly string[];
  signal: AbortSignal;
  now: () => number;
  wait?: (ms: number, signal: AbortSignal) => Promise<void>;
}

/** Every request of a crawl goes through here: one at a time, paced, and under the address guard. */
export class PoliteClient {
  /** Downloaded so far. */
  bytes = 0;
  readonly #options: ClientOptions;
  readonly #robots = new Map<string, Robots>();
  readonly #inTurn = inTurn();
  #intervalMs: number;
  #nextAt = 0;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#intervalMs = 1000 / options.requestsPerSecond;
  }

  /** One address, asked again while the site says that it is busy. */
  request(url: string, options: RequestOptions = {}): Promise<Answer> {
    return this.#inTurn(async () => {
      for (let attempt = 1; ; attempt++) {
        const answer = await this.#send(url, options);
        const pauseMs = this.#pauseAfter(answer, attempt);
        if (pauseMs === undefined) return answer;
        if (attempt === ATTEMPTS || pauseMs > LONGEST_PAUSE_MS) {
          throw new SiteUnavailable(`${url} asks for a pause (HTTP ${answer.status}).`, pauseMs);
        }
        if (answer.status === 429) this.#slowTo(Math.min(this.#intervalMs * 2, SLOWEST_MS));
        this.#nextAt = this.#options.now() + Math.max(pauseMs, this.#intervalMs);
      }
    });
  }

  /** A sitemap or a picture, through its redirects. */
  async download(address: string, options: RequestOptions): Promise<Uint8Array> {
    const answer = await this.#follow(address, async (url) => {
      if (await this.allows(url)) return this.request(url, options);
      throw new InputError("page_disallowed", `robots.txt disallows ${url}.`);
    });
    if (!answer.ok) throw statusError(answer.url, answer.status);
    return answer.bytes;
  }

  async allows(url: string): Promise<boolean> {
    if (!this.#options.bounds.isOnHost(url)) return true;
    return !(await this.#robotsOf(url)).isDisallowed(url, USER_AGENT);
  }

  async declaredSitemaps(): Promise<string[]> {
    return (await this.#robotsOf(this.#options.bounds.start)).getSitemaps();
  }

  /** As RFC 9309 has it: a missing file allows everything, and a failing server nothing. */
  async #robotsOf(address: string): Promise<Robots> {
    const url = new URL("/robots.txt", address).href;
    const known = this.#robots.get(url);
    if (known) return known;
    const { status, bytes } = await this.#follow(url, (next) => this.request(next));
    if (status >= 500) throw statusError(url, status);
    const robots = parseRobots(url, new TextDecoder().decode(bytes.subarray(0, ROBOTS_BYTES)));
    this.#robots.set(url, robots);
    const delayMs = (robots.getCrawlDelay(USER_AGENT) ?? 0) * 1000;
    this.#slowTo(Math.min(delayMs, LONGEST_PAUSE_MS));
    return robots;
  }

  async #follow(url: string, ask: (url: string) => Promise<Answer>): Promise<Answer> {
    let answer = await ask(url);
    for (let redirects = 0; redirects < MAX_REDIRECTS; redirects++) {
      const next = answer.location && normalized(answer.location, answer.url);
      if (!next) break;
      answer = await ask(next);
    }
    return answer;
  }

  async #send(url: string, options: RequestOptions): Promise<Answer> {
    const { now, allowPrivate, wait = pause } = this.#options;
    const signal = options.signal
      ? AbortSignal.any([options.signal, this.#options.signal])
      : this.#options.signal;
    if (this.#nextAt > now()) await wait(this.#nextAt - now(), signal);
    try {
      const answer = await requestPage(url, { ...options, allowPrivate: allowPrivate(), signal });
      this.bytes += answer.bytes.length;
      return answer;
    } finally {
      this.#nextAt = now() + this.#intervalMs;
    }
  }

  #slowTo(intervalMs: number): void {
    if (intervalMs <= this.#intervalMs) return;
    this.#nextAt += intervalMs - this.#intervalMs;
    this.#intervalMs = intervalMs;
  }

  /** `Retry-After` is a number of seconds, or a date. */
  #pauseAfter({ status, headers }: Answer, attempt: number): number | undefined {
    if (status !== 429 && status !== 503) return undefined;
    const asked = headers.get("retry-after") ?? "";
    const ms = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - this.#options.now();
    if (!Number.isNaN(ms)) return ms;
    return status === 429 ? FIRST_BACKOFF_MS * 2 ** (attempt - 1) : undefined;
  }
}

const pause = (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal });
