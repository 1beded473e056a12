export interface RecordedCall {
  tool: string;
  /** The tool's description. */
  purpose: string;
  args: unknown;
  result: string;
  status: "read" | "done" | "waiting" | "failed";
}

/** What really happened in a conversation. */
export interface ActionRecord {
  /** Every tool call of this conversation, oldest first. */
  calls: readonly RecordedCall[];
  /** A handoff is open, or opens with this reply. */
  handedOver: boolean;
  /** Passages and instructions. */
  sources: readonly string[];
}

export interface UnbackedClaim {
  text: string;
  start: number;
  end: number;
  kind: "done" | "person";
  /** Tells the model what is wrong and what to do. */
  instruction: string;
}

export const CLAIMS = [
  /** "I have refunded it", "I'm cancelling it now", "Done!" */
  "done",
  /** Reports a record: "It was cancelled on 3 May", "It has shipped". */
  "state",
  /** "I'll cancel that for you." */
  "promise",
  /** "Your request has been submitted", "It is waiting for approval". */
  "submitted",
  /** "A colleague will email you." */
  "person",
  /** "I am transferring you." */
  "transfer",
] as const;

export type Claim = (typeof CLAIMS)[number];

/** What a clause does. `ask` wants a yes or a detail before anything can happen. */
export type Stance = Claim | "ask" | "none";
