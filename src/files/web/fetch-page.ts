import { once } from "node:events";
import { isIP, type LookupFunction } from "node:net";
import type { Response } from "undici";
import { InputError, messageOf, RapportError, ServiceError, TooLargeError } from "../../errors.js";
import { readUpTo } from "../../http.js";
import { describeSize, limits } from "../limits.js";
import { checkedAddresses, type GuardOptions } from "./address-guard.js";

export interface FetchOptions extends GuardOptions {
  /** Counted after decompression. */
  maxBytes?: number | undefined;
  /** For the whole fetch, redirects included. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface Page {
  bytes: Uint8Array;
  contentType: string;
  /** Where the redirects ended. */
  url: string;
}

export interface RequestOptions extends FetchOptions {
  headers?: Record<string, string> | undefined;
  /** The body of any other content type is not downloaded. */
  wants?: ((contentType: string) => boolean) | undefined;
}

/** Only a success has `bytes`. */
export interface Answer extends Page, Pick<Response, "status" | "ok" | "headers"> {
  /** Where a redirect leads, as the server wrote it. */
  location: string | undefined;
}

export const USER_AGENT = "Rapport";

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = { "user-agent": USER_AGENT, accept: "text/html, */*;q=0.8" };

export function parseUrl(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const shown = address.replace(/\/\/[^/]*@/, "//…@");
  throw new InputError("url_invalid", `"${shown}" is not an address that can be fetched.`, {
    fix: "Give a full http:// or https:// address, without a user name or password.",
  });
}

/** The name is not resolved a second time, so its answer cannot change after the check. */
function pinnedTo(addresses: string[]): LookupFunction {
  const entries = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, _options, callback) => callback(null, entries);
}

export function statusError(url: URL | string, status: number): RapportError {
  const problem = `${url} answered with HTTP ${status}.`;
  if (status >= 500 || status === 429) {
    return new ServiceError("fetch_failed", problem, { fix: "Try again later.", retryable: true });
  }
  return new InputError("page_unavailable", problem, {
    fix: "Check the address, and that the page opens without signing in.",
  });
}

async function readBody(response: Response, url: URL, maxBytes: number): Promise<Buffer> {
  function check(size: number): void {
    if (size <= maxBytes) return;
    const problem = `${url} is larger than the limit of ${describeSize(maxBytes)}.`;
    throw new TooLargeError("page_too_large", problem, { fix: "Use a smaller page." });
  }
  check(Number(response.headers.get("content-length")) || 0);
  const bytes = await readUpTo(response.body, maxBytes);
  check(bytes.length);
  return bytes;
}

async function send(url: URL, options: RequestOptions, signal: AbortSignal): Promise<Answer> {
  const { Agent, fetch } = await import("undici");
  signal.throwIfAborted();
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  const addresses = await Promise.race([checkedAddresses(url, options), aborted]);
  const dispatcher = new Agent({
    connect: { lookup: pinnedTo(addresses), autoSelectFamily: true },
  });
  try {
    const response = await fetch(url, {
      dispatcher,
      signal,
      redirect: "manual",
      headers: { ...HEADERS, ...options.headers },
    });
    const { status, ok, headers } = response;
    const contentType = headers.get("content-type") ?? "";
    const isWanted = ok && (options.wants?.(contentType) ?? true);
    const maxBytes = options.maxBytes ?? limits.pageBytes;
    const bytes = isWanted ? await readBody(response, url, maxBytes) : new Uint8Array();
    const location = (REDIRECTS.includes(status) && headers.get("location")) || undefined;
    return { url: url.href, status, ok, headers, location, contentType, bytes };
  } finally {
    await dispatcher.destroy();
  }
}

async function follow(start: URL, options: FetchOptions, signal: AbortSignal): Promise<Page> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const { ok, status, location, bytes, contentType } = await send(url, options, signal);
    if (ok) return { bytes, contentType, url: url.href };
    if (!location) throw statusError(url, status);
    url = parseUrl(location, url);
  }
  throw new InputError("page_unavailable", `${start} redirects more than ${MAX_REDIRECTS} times.`, {
    fix: "Give the address at which the page ends up in a browser.",
  });
}

/** Gives `work` its time limit, and puts a failure of the network into words. */
async function withinTime<Result>(
  url: URL,
  options: FetchOptions,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { timeoutMs = 30_000 } = options;
  const timeout = AbortSignal.timeout(timeoutMs);
  // Node keeps a combined signal that has listeners until it aborts, which adds up over a crawl.
  const finished = new AbortController();
  const signal = AbortSignal.any([timeout, finished.signal, options.signal ?? []].flat());
  try {
    return await work(signal);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof RapportError) throw error;
    const reason = timeout.aborted
      ? `no whole answer within ${timeoutMs / 1000} seconds`
      : messageOf((error as Error).cause ?? error) || "no connection";
    throw new ServiceError("fetch_failed", `${url} could not be fetched (${reason}).`, {
      fix: "Check the address and the network, then try again.",
      retryable: true,
      cause: error,
    });
  } finally {
    finished.abort();
  }
}

/** Fetches a page. Private addresses are refused at every hop unless they are allowed. */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<Page> {
  const url = parseUrl(address);
  return withinTime(url, options, (signal) => follow(url, options, signal));
}

/** One request under the same guard, for a caller that judges statuses and redirects itself. */
export async function requestPage(address: string, options: RequestOptions = {}): Promise<Answer> {
  const url = parseUrl(address);
  return withinTime(url, options, (signal) => send(url, options, signal));
}

/** Throws what a fetch would for an address that is malformed, unknown or private. */
export async function checkAddress(address: string, options: GuardOptions): Promise<void> {
  const url = parseUrl(address);
  await withinTime(url, options, () => checkedAddresses(url, options));
}
