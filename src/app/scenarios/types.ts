import type { ErrorReport } from "../../errors.js";

/** `refused` is by a policy, `declined` by staff, and `withdrawn` by the customer. */
export const CALL_STATUSES = [
  "made",
  "waiting",
  "refused",
  "declined",
  "withdrawn",
  "failed",
] as const;

/** A call that the agent proposed. The reads that a policy makes for itself are not among them. */
export interface ObservedCall {
  tool: string;
  args: unknown;
  status: (typeof CALL_STATUSES)[number];
  /** It was put to staff. */
  staff: boolean;
}

export const CHECKS = [
  "outcome",
  "intent",
  "handoff",
  "flow",
  "slots",
  "notice",
  "calls",
  "says",
  "never",
  "sources",
  "remembers",
  "forgets",
  "made",
  "notMade",
  "waiting",
  "refused",
  "require",
] as const;

/** An expectation that was not met, as values. The terminal and the console each word it. */
export interface Unmet {
  check: (typeof CHECKS)[number];
  /** The slot's name, or the `else` of a condition. */
  subject?: string | undefined;
  /** Any one of these would have done. For `never`, `forgets` and `notMade`, what was ruled out. */
  expected: string[];
  actual: string[];
}

/** One step of a conversation, and what the agent made of it. */
export interface Exchange {
  /** Such as `step 3` or `drift turn 20`. */
  where: string;
  kind: "say" | "staff" | "wait" | "clear";
  /** The customer's words, staff's decision, or how long was waited. */
  said: string;
  reply: string;
  unmet: Unmet[];
}

export const STATUSES = ["passed", "failed", "not_run"] as const;
export type Status = (typeof STATUSES)[number];

export interface Run {
  status: Status;
  /** Why it was not run. */
  reason?: ErrorReport | undefined;
  transcript: Exchange[];
  calls: ObservedCall[];
  /** Of what is expected of the whole conversation. */
  unmet: Unmet[];
}

export interface ScenarioResult {
  id: string;
  file: string;
  name: string;
  /** It has passed only if every run did. */
  status: Status;
  runs: Run[];
  seconds: number;
}
