import { z } from "zod";
import { InputError, messageOf, ServiceError } from "../../errors.js";
import { fetchService } from "../../http.js";
import type { SearchHit, SearchOptions } from "../types.js";
import { PROVIDERS } from "./providers.js";
import type { SearchSettings } from "./settings.js";

const TIMEOUT_MS = 20_000;
const MOST_RESULTS = 20;

export async function searchWeb(
  service: SearchSettings | undefined,
  query: string,
  { count = 8, signal }: SearchOptions = {},
): Promise<SearchHit[]> {
  if (!service) {
    throw new InputError("no_search_service", "No search service is set.", {
      fix: "Set tools.web.search in rapport.yaml.",
    });
  }
  if (!query.trim()) throw new InputError("empty_query", "There is nothing to search for.");
  try {
    const answer = await ask(service, query, Math.min(count, MOST_RESULTS), signal);
    return distinctPages(PROVIDERS[service.provider].read(answer)).slice(0, count);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ServiceError) throw error;
    const unreadable = error instanceof z.ZodError || error instanceof SyntaxError;
    const reason = unreadable
      ? "its answer is not a list of results"
      : messageOf((error as Error).cause ?? error) || "no connection";
    throw outage(service, reason);
  }
}

async function ask(
  service: SearchSettings,
  text: string,
  count: number,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const provider = PROVIDERS[service.provider];
  const { path, headers, body } = provider.request({ text, count, apiKey: service.apiKey ?? "" });
  const base = (service.url ?? provider.url ?? "").replace(/\/*(?:\/search\/?)?$/, "");
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetchService(base + path, {
    method: body ? "POST" : "GET",
    headers: { ...headers, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
    // A redirect would take the key along.
    redirect: body ? "error" : "follow",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw outage(service, `HTTP ${response.status}`, fixFor(service, response.status));
}

function fixFor({ provider }: SearchSettings, status: number): string | undefined {
  if (status >= 500 || status === 429) return undefined;
  if (status === 404) return "Check tools.web.search.url.";
  return provider === "searxng"
    ? "Add json to search.formats in SearXNG's settings.yml."
    : "Check tools.web.search.apiKey, and the account's credit.";
}

function outage({ provider }: SearchSettings, reason: string, fix?: string): ServiceError {
  const problem = `Search through ${provider} is unavailable (${reason}), so nothing is known about the results.`;
  return new ServiceError("search_unavailable", problem, {
    fix: fix ?? "Try again later.",
    retryable: fix === undefined,
  });
}

function distinctPages(hits: SearchHit[]): SearchHit[] {
  const pages = new Map<string, SearchHit>();
  for (const hit of hits) {
    const page = hit.url.replace(/#.*/, "");
    if (/^https?:\/\//i.test(page) && !pages.has(page)) pages.set(page, hit);
  }
  return [...pages.values()];
}
