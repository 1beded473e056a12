import type { Asset } from "../assets/index.js";
import type { ErrorReport } from "../errors.js";
import type { Usage } from "../models/types.js";
import type { Language, Range, Span } from "../text/index.js";

export const TAGS = [
  "short-term",
  "long-term",
  "semantic",
  "episodic",
  "procedural",
  "emotional",
  "explicit",
  "implicit",
  "reality",
  "fiction",
  "time-past",
  "time-present",
  "time-future",
  "memoryless",
] as const;
export type Tag = (typeof TAGS)[number];

export const DIMENSIONS = ["intellectual", "emotional", "physical"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const STRATEGIES = ["celebrate", "recover", "neutral"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const SIDES = ["praise", "fault"] as const;
export type Side = (typeof SIDES)[number];

export const CONCERNS = ["crisis", "emergency", "harm"] as const;
export type Concern = (typeof CONCERNS)[number];

export const AUDIENCES = ["private", "public"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const STATUSES = [
  "waiting",
  "draft",
  "approved",
  "needs_person",
  "handled",
  "replied",
  "no_text",
  "failed",
] as const;
export type Status = (typeof STATUSES)[number];

/** What an export that asks "what did you like?" and "what did you not?" had in each column. */
export type Sides = Partial<Record<"liked" | "disliked", Range>>;

export interface ReviewText {
  text: string;
  /** The writer's own stars, from 1 to 5. */
  given?: number | null | undefined;
  sides?: Sides | undefined;
}

export interface Segment extends Span {
  tags: Tag[];
  dimension: Dimension;
  /** From 0 to 1; 0.5 is neutral. */
  sentiment: number;
  topic: string;
  reason: string;
}

/** Someone was hurt, made ill or put in danger. */
export interface Harm {
  /** The review's own words. */
  quote: string;
  by: "model" | "local";
}

/** Steps 1 to 3. The three figures are `null` for a review with no text. */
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
  harm?: Harm;
  source: "model" | "local" | "none";
  notices: string[];
}

/** Step 4. */
export interface Brief {
  strategy: Strategy;
  audience: Audience;
  /** The words leave no doubt that gladness, or an apology, is due. Older briefs lack it. */
  isBorneOut?: boolean;
  /** Topics, strongest first. */
  loved: string[];
  problems: string[];
  /** What the writer is to do, from the way this customer remembers. */
  points: string[];
  /** The one thing that may be promised, in the team's words. */
  offer: string | null;
  headline: string;
  picturePrompt: string;
  pictureSubject: string;
}

export const FINDING_KINDS = [
  "brand",
  "figure",
  "claim",
  "promise",
  "analysis",
  "unfinished",
  "length",
  "language",
  "content",
] as const;

/** A problem of a message, for a client that words it in another language. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  /** The message's own, where the problem lies in some. */
  words: string;
}

/** A passage of a public document. */
export interface Source {
  title: string;
  text: string;
}

export interface Sent {
  at: number;
  channel: string;
  conversation: string;
}

/** Step 6. */
export interface Message {
  text: string;
  source: "model" | "template" | "staff";
  /** Why it may not be approved as it is. For a person's own words they are only warnings. */
  problems: string[];
  findings?: Finding[];
  /** What the writer was shown. */
  sources?: Source[] | undefined;
}

/** What the six steps have made so far. */
export interface Outcome {
  analysis?: Analysis;
  brief?: Brief;
  /** Step 5. `null` where there is to be none. */
  picture?: Asset | null;
  message?: Message;
  /** Why it went to a person instead. */
  concern?: Concern;
  notices: string[];
}

export interface Review extends Outcome, ReviewText {
  id: string;
  /** Goes up with each change. An edit or an approval that names an older one is a conflict. */
  revision: number;
  status: Status;
  audience: Audience;
  author: string | null;
  /** As YYYY-MM-DD. */
  date: string | null;
  /** The hotel, shop or product. */
  scope: string | null;
  /** The external id of the known customer who wrote it. */
  customer: string | null;
  usage: Usage;
  error?: ErrorReport;
  approvedBy?: string;
  sent?: Sent;
}

export interface ReviewFilter {
  scope?: string | undefined;
  /** Days, both included. A review with no date is in no period. */
  from?: string | undefined;
  to?: string | undefined;
  status?: Status | undefined;
}

/** A theme: what several reviews praise, or fault. */
export interface TopicInsight {
  id: string;
  /** Its English name. */
  topic: string;
  names: Record<Language, string>;
  namedBy: "team" | "model" | "phrases";
  side: Side;
  /** How many other themes the team has merged into it. */
  merged: number;
  reviews: number;
  sentiment: number;
  /** How many points of the mean rating would go if this theme's segments were neutral. */
  pull: number;
  advice: "fix" | "advertise" | null;
  /** Set where its share of the reviews has risen: its count in the last 30 days, and the 90 before. */
  rising: { recent: number; before: number } | null;
  /** Quotes, the most typical first. Only the list of its own side has any. */
  praise: string[];
  complaints: string[];
  scopes: { scope: string; reviews: number }[];
  trend: { month: string; reviews: number; sentiment: number }[];
}

export interface HarmReport extends Pick<Review, "id" | "date" | "scope"> {
  quote: string;
  isOpen: boolean;
}

export interface Insights {
  reviews: number;
  /** The language that most of them are in. */
  language: Language;
  /** The first and last day that a review has. */
  period: { from: string; to: string } | null;
  /** The mean of the given stars; only where no review has any, of the estimated ones. */
  average: number | null;
  /** Means, over the reviews that have one. */
  rating: number | null;
  stars: number | null;
  given: number | null;
  mismatches: number;
  /** `reports` lists up to 50: the open ones first, and then the newest. */
  harm: { reviews: number; open: number; reports: HarmReport[] };
  /** From the most reviews to the fewest. */
  topics: TopicInsight[];
  /** The names of the themes that have this advice. */
  fix: string[];
  advertise: string[];
  scopes: { scope: string; reviews: number; average: number | null; harm: number }[];
  tags: Partial<Record<Tag, number>>;
  dimensions: Partial<Record<Dimension, number>>;
  trend: { month: string; reviews: number; rating: number; average: number | null }[];
}

/** A customer's own words, with nothing that names anyone. */
export interface Quote {
  text: string;
  topic: string;
  sentiment: number;
  language: Language;
}
