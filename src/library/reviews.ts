import type { Asset } from "./assets.js";
import type { Failure, Language, Progress, Span, Usage } from "./common.js";

type Audience = "private" | "public";
type Status =
  "waiting" | "draft" | "approved" | "needs_person" | "handled" | "replied" | "no_text" | "failed";

interface ReviewText {
  text: string;
  /** The writer's own stars, from 1 to 5. */
  given?: number | null | undefined;
}

interface Segment extends Span {
  tags: string[];
  dimension: "intellectual" | "emotional" | "physical";
  /** From 0 to 1; 0.5 is neutral. */
  sentiment: number;
  topic: string;
  reason: string;
}

/** The figures are `null` for a review with no text. */
export interface Analysis {
  text: string;
  language: Language;
  segments: Segment[];
  /** Each segment's sentiment, once. */
  scores: number[];
  /** Their mean. */
  score: number | null;
  /** Five times `score`. */
  rating: number | null;
  /** An estimate of the writer's own 1 to 5. */
  stars: number | null;
  given: number | null;
  /** The given stars and the text disagree. */
  mismatch: boolean;
  /** Someone was hurt, made ill or put in danger. */
  harm?: { quote: string };
  source: "model" | "local" | "none";
  notices: string[];
}

/** What has been made of a review so far. */
interface Outcome {
  analysis?: Analysis;
  brief?: {
    strategy: "celebrate" | "recover" | "neutral";
    audience: Audience;
    loved: string[];
    problems: string[];
    points: string[];
    offer: string | null;
    headline: string;
  };
  /** `problems` say why it may not be approved as it is. */
  message?: { text: string; source: "model" | "template" | "staff"; problems: string[] };
  /** Why it went to a person instead. */
  concern?: "crisis" | "emergency" | "harm";
  notices: string[];
}

export interface ReviewAnswer extends Outcome {
  picture: { kind: string; alt: string; mediaType: string; bytes: Uint8Array } | null;
}

export interface Review extends Outcome, ReviewText {
  id: string;
  status: Status;
  audience: Audience;
  author: string | null;
  /** As YYYY-MM-DD. */
  date: string | null;
  scope: string | null;
  /** The known customer who wrote it. */
  customer: string | null;
  picture?: Asset | null;
  usage: Usage;
  error?: Failure;
  approvedBy?: string;
}

interface Filter {
  scope?: string | undefined;
  /** Days as YYYY-MM-DD, both included. */
  from?: string | undefined;
  to?: string | undefined;
  status?: Status | undefined;
}

interface ImportOptions {
  /** The file's own name for a column, such as `{ text: "Remarks" }`. */
  columns?: Record<string, string> | undefined;
  /** The top of the file's ratings. Default 5, or 10 where the ratings show it. */
  scale?: number | undefined;
  dates?: "dmy" | "mdy" | undefined;
  encoding?: string | undefined;
  /** For rows that name none. */
  scope?: string | undefined;
  audience?: Audience | undefined;
  /** Reports what the import would do, and stores nothing. */
  preview?: boolean | undefined;
  onProgress?: (progress: Progress) => void;
}

export interface ImportReport {
  /** What `undoImport` takes. Null for a preview, and for a file that was only imported again. */
  id: string | null;
  added: number;
  updated: number;
  /** Known from an earlier import, and unchanged. */
  known: number;
  /** Rows that could not be read. */
  refused: number;
  problems: string[];
  /** The rows that were left out on purpose. */
  skipped: { file: string; line: number; reason: string }[];
}

interface Theme {
  id: string;
  /** Its English name. */
  topic: string;
  names: Record<Language, string>;
  side: "praise" | "fault";
  reviews: number;
  sentiment: number;
  /** How many points of the mean rating would go if this theme's segments were neutral. */
  pull: number;
  advice: "fix" | "advertise" | null;
  /** Quotes, the most typical first. */
  praise: string[];
  complaints: string[];
  trend: { month: string; reviews: number; sentiment: number }[];
}

export interface Insights {
  reviews: number;
  period: { from: string; to: string } | null;
  /** The mean of the given stars; only where no review has any, of the estimated ones. */
  average: number | null;
  /** Means, over the reviews that have one. */
  rating: number | null;
  stars: number | null;
  given: number | null;
  mismatches: number;
  harm: { reviews: number; open: number };
  /** From the most reviews to the fewest. */
  topics: Theme[];
  /** The names of the themes that have this advice. */
  fix: string[];
  advertise: string[];
  scopes: { scope: string; reviews: number; average: number | null }[];
  tags: Record<string, number | undefined>;
  dimensions: Record<string, number | undefined>;
  trend: { month: string; reviews: number; rating: number; average: number | null }[];
}

export interface RapportReviews {
  /** Nothing is stored. */
  analyze(review: ReviewText): Promise<Analysis>;
  /** Analyses it and drafts a reply, by default a private one. Nothing is stored. */
  answer(
    review: ReviewText & { audience?: Audience | undefined; picture?: boolean | undefined },
  ): Promise<ReviewAnswer>;
  import(path: string, options?: ImportOptions): Promise<ImportReport>;
  /** The imports that can be undone, the newest first. */
  imports(): Promise<{ id: string; source: string; at: number; added: number; updated: number }[]>;
  /** A review that a person has worked on is kept. */
  undoImport(id: string): Promise<{ removed: number; restored: number; kept: number }>;
  /** Works on every waiting or failed review, and counts them by the status that they reach. */
  run(options?: {
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
  }): Promise<Partial<Record<Status, number>>>;
  /** `after` takes the `next` of the page before. */
  list(
    query?: Filter & { after?: string | undefined; limit?: number | undefined },
  ): Promise<{ reviews: Review[]; next: string | null }>;
  delete(id: string): Promise<void>;
  insights(filter?: Filter): Promise<Insights>;
}
