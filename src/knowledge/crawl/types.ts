import type { ErrorReport } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import type { Attributes } from "../marks/attributes.js";
import type { PageOutcome } from "./outcomes.js";

export type { PageOutcome };

export type CrawlLimit = "pages" | "depth" | "bytes";

/** What the latest crawl did to the index. */
export interface CrawlChanges {
  indexed: number;
  passages: number;
  unchanged: number;
  removed: number;
}

export interface Site {
  /** `site:` and the address that its pages lie under. */
  id: string;
  /** Where a crawl starts. */
  url: string;
  crawling: boolean;
  /** How many addresses the latest crawl has found, and how many of them it has visited. */
  found: number;
  visited: number;
  /** How many pages are in the index. */
  pages: number;
  outcomes: Partial<Record<PageOutcome, number>>;
  changes: CrawlChanges;
  /** The limit that kept pages out of the latest crawl. */
  limit: CrawlLimit | null;
  /** Why the latest crawl ended early, or read nothing. */
  failure: ErrorReport | null;
  finishedAt: number | null;
  refreshAt: number | null;
}

export interface SitePage {
  url: string;
  title: string;
  outcome: PageOutcome;
  /** The address that it repeats or leads to, or the cause of a failure. */
  detail: string;
  /** With any outcome but `read`, it is an earlier copy that still answers. */
  inIndex: boolean;
}

export interface SitePagesOptions {
  /** Only those that were read, or only those that were left out. */
  read?: boolean;
  after?: string;
  limit?: number;
}

export interface CrawlOptions extends Attributes {
  onProgress?: OnProgress;
  /** Told what was left out of a page, which marks were kept, and of a wait for another process. */
  onNotice?: (notice: string) => void;
  /** Stops it where it is. The next crawl goes on from there. */
  signal?: AbortSignal;
}

/** A site is named by its id or its address. */
export interface Sites {
  /** Adds, resumes or refreshes a site, and resolves when the crawl has ended. */
  crawl(address: string, options?: CrawlOptions): Promise<Site>;
  /** The same in a job. It resolves once the crawl is queued. */
  start(address: string, marks?: Attributes): Promise<Site>;
  refresh(site: string): Promise<Site>;
  list(): Promise<Site[]>;
  find(site: string): Promise<Site | undefined>;
  pages(
    site: string,
    options?: SitePagesOptions,
  ): Promise<{ pages: SitePage[]; next: string | null }>;
  /** Returns the ids of the documents that went with it. */
  remove(site: string): Promise<string[]>;
}
