import { once } from "node:events";
import { isIP, type LookupFunction } from "node:net";
import type { Response } from "undici";
import { InputError, messageOf, RapportError, ServiceError, TooLargeError } from "../../errors.js";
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

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = { "user-agent": "Rapport", accept: "text/html, */*;q=0.8" };

function parseUrl(address: string, base?: URL): URL {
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

function statusError(url: URL, status: number): RapportError {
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
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    check(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One request, which gives the page or the address that it has moved to. */
async function visit(url: URL, options: FetchOptions, signal: AbortSignal): Promise<Page | URL> {
  const { Agent, fetch } = await import("undici");
  signal.throwIfAborted();
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  const addresses = await Promise.race([checkedAddresses(url, options), aborted]);
  const dispatcher = new Agent({
    connect: { lookup: pinnedTo(addresses), autoSelectFamily: true },
  });
  try {
    const response = await fetch(url, { dispatcher, signal, redirect: "manual", headers: HEADERS });
    const location = response.headers.get("location");
    if (location && REDIRECTS.includes(response.status)) return parseUrl(location, url);
    if (!response.ok) throw statusError(url, response.status);
    const bytes = await readBody(response, url, options.maxBytes ?? limits.pageBytes);
    return { bytes, contentType: response.headers.get("content-type") ?? "", url: url.href };
  } finally {
    await dispatcher.destroy();
  }
}

async function follow(start: URL, options: FetchOptions, signal: AbortSignal): Promise<Page> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const result = await visit(url, options, signal);
    if (!(result instanceof URL)) return result;
    url = result;
  }
  throw new InputError("page_unavailable", `${start} redirects more than ${MAX_REDIRECTS} times.`, {
    fix: "Give the address at which the page ends up in a browser.",
  });
}

/** Fetches a page. Private addresses are refused at every hop unless they are allowed. */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<Page> {
  const url = parseUrl(address);
  const { timeoutMs = 30_000 } = options;
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  try {
    return await follow(url, options, signal);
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
  }
}
