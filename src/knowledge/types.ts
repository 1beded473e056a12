import type { ErrorReport } from "../errors.js";
import type { OnProgress, Runtime } from "../runtime.js";
import type { Language } from "../text/index.js";
import type { Sites } from "./crawl/types.js";
import type { Attributes, MarkChange } from "./marks/attributes.js";
import type { KnowledgeSettings } from "./settings.js";

/** `text` is prose; `faq` is a question on its first line, then the answer; `rows` is a table. */
export type PassageKind = "text" | "faq" | "rows";

export interface Passage {
  id: string;
  /** The id that the document was given, else its path or address. */
  document: string;
  title: string;
  /** The headings above it, joined by " > ". */
  heading: string;
  text: string;
  kind: PassageKind;
  /** From 0 to 1, falling down the list. */
  score: number;
  scope: string | null;
  pinned: boolean;
  /** The page that it was crawled from. */
  url?: string;
}

export interface ShownPicture {
  id: string;
  /** The id of the passage that it is shown with. */
  passage: string;
  alt: string;
  width: number;
  height: number;
}

export interface SearchOptions {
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

/** `skipped`: the answer was clear. `shed`: the reranker was busy. `off`: there is none. */
export type Reranking = "full" | "skipped" | "shed" | "failed" | "off";

export interface SearchResult {
  hits: Passage[];
  /** The likeliest answer, from the first hit, and then those of the next topics. */
  quotes: Quote[];
  answerable: boolean;
  /** From 0 to 1; the question is answerable from `knowledge.threshold` up. */
  confidence: number;
  /** Not empty when the scope is unknown and these scopes answer differently. */
  scopes: string[];
  /** `keywords` where there is no embedder, it failed, or the vectors are not made yet. */
  method: "keywords" | "hybrid";
  reranking: Reranking;
  /** How many excerpts the reranker read. */
  reranked: number;
}

export interface Cell {
  /** Empty where the table has no header. */
  column: string;
  value: string;
}

export interface Row {
  name: string;
  /** The other cells, with those that the question asks for first. */
  cells: Cell[];
}

/** What a customer reads when there is no chat model. */
export interface Quote {
  passage: Passage;
  /** What to call it in a list to choose from: its heading, its row's name or its question. */
  topic: string;
  /** The document's own words. */
  text: string;
  /** The same as cells, where it is from a table. */
  rows: Row[];
  /** It is pinned for this very wording. */
  isApproved: boolean;
}

export interface Marked {
  documents: string[];
  /** Those that call themselves staff-only. Such a mark is lifted only by the document's own id. */
  stillStaffOnly: string[];
}

export interface SyncOptions {
  onProgress?: OnProgress;
  /**
   * Brings the settings up to date, and gives nothing if they are in force. While they are refused,
   * new and changed files wait, and only their staff-only rules are applied.
   */
  refusedSettings?: () => Promise<{ staffPaths: string[] } | undefined>;
  /** Reads the latest edits first, and leaves what is unread after this long to the next sync. */
  stopAfterMs?: number;
}

/** The marks hold for later copies too, and for a folder's later files. */
export interface AddOptions extends Attributes {
  encoding?: string;
  onProgress?: OnProgress;
}

/** `folder` is the workspace's knowledge/ folder, the only origin that a sync removes. */
export type Origin = "folder" | "added" | "upload" | "pin" | "article" | "site";

export interface DocumentInfo {
  id: string;
  title: string;
  origin: Origin;
  /** The file or address that it was read from. */
  source: string;
  scope: string | null;
  validFrom: string | null;
  validUntil: string | null;
  staffOnly: boolean;
  encoding: string | null;
  passages: number;
  /** Why it could not be read. Such a document has no passages. */
  failure: ErrorReport | null;
  updatedAt: number;
}

export interface StoredDocument extends DocumentInfo {
  /** `rows` is the same as cells, where it is from a table. */
  content: (Pick<Passage, "id" | "heading" | "text" | "kind"> & { rows?: Cell[][] })[];
  /** What was left out when it was last read, and which of its words made it staff-only. */
  notices: string[];
  /** What an article or a pin says, to be edited. An edit names the `revision` that it began from. */
  written: { text: string; revision: string } | null;
}

/** An article's title and Markdown, or a pin's question and answer. */
export interface Writing extends Attributes {
  title: string;
  text: string;
}

export interface ListOptions {
  /** The `next` of the page before. */
  after?: string;
  limit?: number;
  origin?: Origin;
  failed?: boolean;
}

export interface DocumentPage {
  documents: DocumentInfo[];
  next: string | null;
}

export interface IndexReport {
  /** New or changed. */
  indexed: Pick<DocumentInfo, "id" | "passages" | "encoding">[];
  /** What was left out, such as a hidden sheet; marks that were kept; rules that match nothing. */
  notices: string[];
  unchanged: number;
  removed: string[];
  failed: { document: string; error: ErrorReport }[];
  /** `stopAfterMs` left some files unread. */
  unfinished?: true;
}

export interface KnowledgeStatus {
  documents: number;
  failed: number;
  passages: number;
  /** How many passages have a vector of the current embedder. */
  embedded: number;
}

/** What is indexed can be found by keyword at once; its vectors follow in a job. */
/** All that a turn does with the documents. None of it changes anything. */
export type KnowledgeReader = Pick<
  Knowledge,
  "search" | "scopeIn" | "scopeName" | "picture" | "picturesBeside"
>;

export interface Knowledge {
  /** The same documents and indexes, searched under other settings and on another clock. */
  readerFor(view: {
    runtime: Runtime;
    settings: () => KnowledgeSettings;
    timeZone: () => string;
  }): KnowledgeReader;
  search(question: string, options?: SearchOptions): Promise<SearchResult>;
  /** It only reads, so it may be awaited inside `store.write`. */
  picturesBeside(passages: Passage[]): Promise<ShownPicture[]>;
  /** Makes searches wait for `ready`, which must not reject. */
  holdSearches(ready: Promise<void>): void;
  /** The scope that a message names, if it names exactly one. */
  scopeIn(text: string): string | undefined;
  /** What to call a scope when asking a customer which one they mean. */
  scopeName(scope: string, language: Language): string;

  /** Brings the index in step with the workspace's knowledge/ folder. */
  sync(options?: SyncOptions): Promise<IndexReport>;
  /** Files, folders and web addresses. One that cannot be read is reported, and the rest go on. */
  add(sources: string[], options?: AddOptions): Promise<IndexReport>;
  upload(name: string, bytes: Uint8Array, options?: AddOptions): Promise<IndexReport>;
  /** An approved answer, which wins over the documents. The same question again replaces it. */
  pin(question: string, answer: string, attributes?: Attributes): Promise<StoredDocument>;
  /** A new article or pin. Unlike `pin`, it never replaces one. */
  write(origin: "article" | "pin", writing: Writing): Promise<StoredDocument>;
  /** Refused if it has changed since `revision`. A pin's id changes with its question or scope. */
  edit(id: string, revision: string, writing: Writing): Promise<StoredDocument>;
  unpin(id: string): Promise<void>;
  /** Takes a document's id, or the file or folder it was added from. Returns the ids removed. */
  remove(id: string): Promise<string[]>;
  /** Sets or lifts marks, on what `remove` would take. */
  mark(id: string, change: MarkChange): Promise<Marked>;
  /** Waits for the local models, then until every passage has a vector of the current embedder. */
  embedAll(options?: { onProgress?: OnProgress }): Promise<void>;

  sites: Sites;

  list(options?: ListOptions): Promise<DocumentPage>;
  read(id: string): Promise<StoredDocument>;
  find(id: string): Promise<DocumentInfo | undefined>;
  /** Changes whenever a question that had no answer may have got one. */
  version(): Promise<string>;
  /** As WebP, and only while its document may answer customers. */
  picture(id: string): Promise<Uint8Array>;
  status(): Promise<KnowledgeStatus>;
}
