import type { DateOrder } from "../../files/index.js";
import type { Tx } from "../../store/types.js";

export const ATTRIBUTES = [
  "angle",
  "tone",
  "subjectPattern",
  "format",
  "callToAction",
  "pictureStyle",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Partial<Record<Attribute, string>>;

/** The values that each attribute may take in a channel. */
export type AttributeOptions = Partial<Record<Attribute, readonly string[]>>;

export const REWARDS = ["clicks", "conversions", "engagements", "opens"] as const;
export type Reward = (typeof REWARDS)[number];

/** In whatever currency the source uses. None is converted. */
export const AMOUNTS = ["spend", "revenue"] as const;
type Measure = Reward | "impressions" | (typeof AMOUNTS)[number];

export interface Variant {
  /** Unique in the workspace. It is the `utm_content` of the variant's links. */
  id: string;
  campaign: string;
  channel: string;
  /** Variants of one test share an audience, such as the subjects of one email in one language. */
  test: string;
  attributes: Attributes;
}

/** What one source counted for a variant, from the first day to the last. */
export interface Result extends Partial<Record<Measure, number>> {
  variant: string;
  start: string;
  end: string;
}

export interface ImportOptions {
  /** The file's own name for a column that is not found by itself. */
  columns?: Partial<Record<Measure | "variant" | "date", string>>;
  /** The period of a file that names none, as YYYY-MM-DD. */
  from?: string;
  to?: string;
  dates?: DateOrder;
  encoding?: string;
  /** Report what the import would do, and store nothing. */
  preview?: boolean;
}

export interface ImportReport {
  /** What `undo` takes. Null for a preview, a pull, and an import that changed nothing. */
  id: string | null;
  imported: number;
  /** Earlier results whose counts changed. */
  replaced: number;
  /** The first few results that are new or changed, as they stand after the import. */
  sample: Result[];
  skipped: { row: number; reason: string }[];
  warnings: string[];
}

export interface PastImport {
  id: string;
  /** The file's name, or `API`. */
  source: string;
  at: number;
  rows: number;
}

/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Allocation {
  split: Record<string, number>;
  /** Null while it is too early. */
  leader: string | null;
  /** The chance that each variant is the best. */
  chances: Record<string, number>;
}

export interface Belief {
  attribute: Attribute;
  value: string;
  /** Against the attribute's other values: 0.2 is a fifth more. */
  lift: Estimate;
  /** The chance that it beats their average. */
  chance: number;
}

/** Each is null where what it needs was not counted. */
export interface Returns {
  spend: number | null;
  revenue: number | null;
  costPerConversion: number | null;
  /** Revenue for each unit spent. */
  returnOnSpend: number | null;
}

export interface TestReport extends Allocation {
  test: string;
  channel: string;
  /** What decides this test. */
  reward: Reward;
  /** Results that decide nothing, because no other variant has one for the same days. */
  uncompared: { variant: string; start: string; end: string; impressions: number }[];
  variants: {
    id: string;
    attributes: Attributes;
    impressions: number;
    successes: number;
    /** Over all periods together, so it can disagree with the leader. Null with no impressions. */
    rate: Estimate | null;
    returns: Returns;
  }[];
}

export interface ChannelReport {
  channel: string;
  rate: number;
  /** The channel's rate in other campaigns, or else in the first half of this one. */
  baseline: number;
  /** The rate as a multiple of the baseline. */
  ratio: Estimate;
}

export interface CampaignReport {
  /** Conversions, if they decide any of its tests. */
  reward: Reward;
  returns: Returns;
  tests: TestReport[];
  channels: ChannelReport[];
  /** Null until two channels can be compared. */
  weakest: string | null;
  nextTest: { channel: string; attribute: Attribute; values: [string, string] } | null;
  beliefs: Belief[];
  warnings: string[];
  /** The conclusions and warnings, as sentences. */
  summary: string[];
}

export interface Learning {
  /** The same id again replaces its attributes, and keeps its results. */
  register(tx: Tx, variants: Variant[]): Promise<void>;
  /** Attributes for the variants of one test, drawn by what is known. They differ where they can. */
  choose(channel: string, options: AttributeOptions, count: number): Promise<Attributes[]>;
  /** What is known, with its uncertainty, as lines for a writer's brief. Empty at first. */
  guidance(channel: string): Promise<string[]>;
  /** All or nothing. */
  importFile(path: string, options?: ImportOptions): Promise<ImportReport>;
  record(results: Result[], options?: Pick<ImportOptions, "preview">): Promise<ImportReport>;
  /** The imports that can be undone, the newest first. */
  imports(): Promise<PastImport[]>;
  /** Puts back what stood before an import, unless a later one gave some of the same days. */
  undo(id: string): Promise<void>;
  /** Reads GA4 and HubSpot, where they are set up. A server also does this on a schedule. */
  pull(): Promise<Record<string, ImportReport>>;
  report(campaign: string): Promise<CampaignReport>;
}
