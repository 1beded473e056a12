import type { Span } from "./common.js";

interface Violation extends Span {
  rule: string;
  level: "block" | "evidence" | "warn";
  /** What a writer must do to mend it. */
  instruction: string;
}

export interface BrandCheck {
  passed: boolean;
  /** From 0 to 1. It is 1 with no violation, and at most 0.5 for a text that failed. */
  score: number;
  violations: Violation[];
}

export interface RapportBrand {
  check(text: string, options?: { channel?: string }): BrandCheck;
}
