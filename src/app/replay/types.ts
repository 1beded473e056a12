import type { HandoffReason, Outcome, Source } from "../../conversations/index.js";

/** What can differ between two answers to one message, the weightiest first. */
export const ASPECTS = [
  "actions",
  "arguments",
  "handoff",
  "outcome",
  "question",
  "sources",
  "figures",
  "wording",
] as const;
export type Aspect = (typeof ASPECTS)[number];

/**
 * `action`: a call or a handoff changes. `reply`: only what is said changes. `reworded`: a model
 * put it otherwise, or differed in a way that a second run did not repeat.
 */
export const VERDICTS = ["action", "reply", "reworded", "same", "failed"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ACTION_STATUSES = ["done", "waiting", "declined", "refused", "failed"] as const;

export interface Action {
  tool: string;
  status: (typeof ACTION_STATUSES)[number];
  /** Absent where a policy refused it. */
  args?: unknown;
}

/** What one of the two settings made of a message. */
export interface Answer {
  reply: string;
  notice: string | null;
  outcome: Outcome;
  source: "model" | "local";
  handoff: HandoffReason | null;
  actions: Action[];
  sources: Source[];
  /** Names what the reply waits for. It is only compared. */
  question: string | null;
}

export interface ReplayedTurn {
  /** Its place among the recording's steps. */
  step: number;
  at: number;
  /** The live settings' reply before, which gives a bare "yes" its meaning. */
  before: string;
  said: string;
  live: Answer;
  draft: Answer;
  /** Empty where only a model's words differ. */
  differs: Aspect[];
}

export interface Comparison {
  verdict: Verdict;
  turns: ReplayedTurn[];
  /** Messages that were left out, because they answer a question that only one side asked. */
  unplayed: number;
  /** Even the live settings did not come to a call that was really made. */
  strayed: boolean;
  /** Tools that had no recorded answer: reads were made now, and writes were pretended. */
  unrecorded: string[];
  /** The code of the error, if it failed. */
  error?: string;
}

export const REPLAY_STATES = ["running", "done", "stopped", "outdated", "over_limit"] as const;
export type ReplayState = (typeof REPLAY_STATES)[number];
