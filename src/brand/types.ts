import type { Span } from "../text/index.js";

/** `block` fails a text, `evidence` fails it unless a source makes the same claim, `warn` reports. */
export type Level = "block" | "evidence" | "warn";

/** A rule on the whole text, such as a missing phrase, has an empty span. */
export interface Violation extends Span {
  rule: string;
  level: Level;
  /** What a writer, person or model, must do to mend it. */
  instruction: string;
}

export interface CheckOptions {
  /** Such as `chat` or `ads.headline`. Rules that name channels apply only in those. */
  channel?: string | undefined;
  /** The text is a piece of a longer one, so rules on the whole are skipped. */
  partial?: boolean;
  /** Sources that may back a claim at level `evidence`. */
  evidence?: readonly string[];
}

export interface CheckResult {
  passed: boolean;
  /** From 0 to 1. It is 1 with no violation, and at most 0.5 for a text that failed. */
  score: number;
  violations: Violation[];
}
