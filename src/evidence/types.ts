import type { ServiceCheck } from "../models/index.js";

export interface SearchHit {
  title: string;
  url: string;
  /** The search service's words. Only a stored page can support a claim. */
  snippet: string;
}

export interface SearchOptions {
  /** At most this many. Default 8. */
  count?: number;
  signal?: AbortSignal;
}

export interface PageText {
  /** Where the redirects ended, or the name of a document that the user gave. */
  url: string;
  title: string;
  /** A line for each heading (after its #s), paragraph and table row. A cell follows its column's name. */
  text: string;
}

/** Never changes: a page that reads differently later is stored again, under another id. */
export interface StoredPage extends PageText {
  id: string;
  fetchedAt: number;
}

export interface Claim {
  text: string;
  /** The id of a stored page. */
  page: string;
  quote: string;
}

export type ClaimFault = "unknown_page" | "quote_not_in_page" | "figure_not_in_quote";

export type ClaimCheck =
  | { supported: true; page: StoredPage }
  /** `problem` is a sentence that a model can act on. */
  | { supported: false; fault: ClaimFault; problem: string };

export interface Evidence {
  canSearch(): boolean;
  /**
   * An empty list means that the service worked and found nothing. An outage is a `ServiceError`
   * (`search_unavailable`), and a missing service an `InputError` (`no_search_service`).
   */
  search(query: string, options?: SearchOptions): Promise<SearchHit[]>;
  /** Fetches a page, within the workspace's limits on addresses, and stores nothing. */
  read(url: string, options?: { signal?: AbortSignal }): Promise<PageText>;
  /** `read`, then `keep`. */
  fetch(url: string, options?: { signal?: AbortSignal }): Promise<StoredPage>;
  /** As `fetch`, with the addresses that the page links to. */
  browse(
    url: string,
    options?: { signal?: AbortSignal },
  ): Promise<{ page: StoredPage; links: string[] }>;
  /** Stores text that may be cited. Pages are not sealed, so never a customer's words. */
  keep(page: PageText): Promise<StoredPage>;
  page(id: string): Promise<StoredPage | undefined>;
  /** Whether the page holds the quote, and the quote holds the claim's figures. */
  checkClaim(claim: Claim): Promise<ClaimCheck>;
  checks(): ServiceCheck[];
}
