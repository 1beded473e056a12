import type { GateResult } from "../safety/types.js";
import type { Act } from "./acts/types.js";

/** What a leader can propose. */
export type MoveKind =
  | "say"
  | "say fixed words"
  | "search"
  | "abstain"
  | "call"
  | "flow"
  | "withdraw"
  | "hand over"
  | "raise a crisis"
  | "accept the yes"
  | "ask again"
  | "ask for a typed yes"
  | "ask whose address it is"
  | "save the address"
  | "send a code"
  | "check the code"
  | "list what is remembered"
  | "propose forgetting"
  | "mistake";

export type CheckName = "sense" | "brand" | "content" | "figures" | "claims";

export type FlowState =
  "start" | "offer" | "none" | "asks" | "waits" | "ended" | "dropped" | "amended";

/**
 * `rule`: a requirement is false. `unproved`: it may hold once the customer has proved an address.
 * `needs_file`: it will hold once they have sent a file.
 * `missing`: the service refused a read. `broken`: the policy cannot be evaluated.
 */
export type RefusalCause = "rule" | "unproved" | "needs_file" | "missing" | "broken";

/**
 * What a step of a turn decided, as a code and values. The console words each in both languages,
 * and does not compile until it has. It outlasts forgetting, so it holds none of the customer's words.
 */
export type Decided =
  | ({ code: "gate" } & Pick<GateResult, "kind" | "by" | "emergency" | "score">)
  | { code: "crisis_hold" }
  | { code: "blocked"; topic: string }
  | { code: "person_has_it" }
  | { code: "reading"; acts: Act[]; perhaps: Act[]; plainYes: boolean }
  | { code: "persona"; mode: string }
  | { code: "memory"; standing: number; recalled: number; summary: boolean }
  | {
      code: "search";
      answerable: boolean;
      confidence: number;
      method: "keywords" | "hybrid";
      /** Absent from the traces of earlier releases. */
      scope?: string | null;
      passages: { title: string; score: number; excerpt: string }[];
    }
  | { code: "move"; move: MoveKind; tool?: string }
  | { code: "flow"; flow: string; state: FlowState }
  | { code: "policy"; tool: string; because: RefusalCause }
  | { code: "tool"; tool: string; status: "done" | "waiting" | "declined" | "refused" | "failed" }
  | { code: "model"; model: string }
  | { code: "model_failed"; error: string }
  | { code: "checks"; failed: CheckName[] }
  | { code: "safe_text" };
