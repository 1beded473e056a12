import type { Failure, Language, Progress } from "./common.js";

export interface Passage {
  id: string;
  /** The id that the document was given, else its path or address. */
  document: string;
  title: string;
  /** The headings above it, joined by " > ". */
  heading: string;
  text: string;
  kind: "text" | "faq" | "rows";
  /** From 0 to 1, falling down the list. */
  score: number;
  scope: string | null;
  pinned: boolean;
  /** The page that it was crawled from. */
  url?: string;
}

interface SearchOptions {
  /** How many passages. Default 5. */
  top?: number;
  /** Leaves out the documents of other scopes. Default: the scope that the question names. */
  scope?: string | null;
  /** Taken for a question that shows no language of its own, such as a bare code. */
  language?: Language;
  /** Includes staff-only documents. */
  staff?: boolean;
  signal?: AbortSignal;
}

export interface SearchResult {
  hits: Passage[];
  /** The likeliest answer in the document's own words, and then those of the next topics. */
  quotes: { passage: Passage; topic: string; text: string }[];
  answerable: boolean;
  /** From 0 to 1. */
  confidence: number;
  /** Not empty when the scope is unknown and these scopes answer differently. */
  scopes: string[];
  method: "keywords" | "hybrid";
}

interface AddOptions {
  scope?: string;
  /** The first and last day on which it holds, as YYYY-MM-DD. */
  validFrom?: string;
  validUntil?: string;
  staffOnly?: boolean;
  encoding?: string;
  onProgress?: (progress: Progress) => void;
}

export interface IndexReport {
  /** New or changed. */
  indexed: { id: string; passages: number; encoding: string | null }[];
  unchanged: number;
  removed: string[];
  failed: { document: string; error: Failure }[];
  /** What was left out, such as a hidden sheet. */
  notices: string[];
}

export interface RapportKnowledge {
  /** Files, folders and web addresses. One that cannot be read is reported, and the rest go on. */
  add(sources: string[], options?: AddOptions): Promise<IndexReport>;
  search(question: string, options?: SearchOptions): Promise<SearchResult>;
}
