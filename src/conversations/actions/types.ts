/** One call that goes through the ledger, with exactly these arguments. */
export interface Request {
  /** Its run in the ledger. It is given before the customer is asked, so a yes is spent once. */
  id: string;
  /** Its name in that run. */
  name: string;
  tool: string;
  args: unknown;
  /** The question that the customer said yes to, as code rendered it. */
  wording: string | null;
  /** The messages that it came from. Forgetting one of them withdraws it. */
  from: string[];
  /** What the customer has been told that it waits for. */
  waitsFor: "approval" | "outcome" | null;
}

/** A call as later turns see it: the model, and the checks on its replies. */
export interface CallRecord {
  tool: string;
  purpose: string;
  args: unknown;
  result: string;
  status: "read" | "done" | "waiting" | "failed";
  /** The run of a call that went through the ledger. Its later outcome replaces the record. */
  run?: string;
  /** Where the rest of a result that was cut can be read. */
  handle?: string;
}

/** A call with what its tool answered, or with staff's refusal of it, as a replay needs it. */
export interface RecordedCall {
  tool: string;
  args: unknown;
  writes: boolean;
  text: string;
  data?: unknown;
  /** The code of its failure. */
  error?: string | undefined;
}

/** What the team's own systems, or a one-time code, show of the customer. */
export interface Identity {
  id: string;
  verified: boolean;
  role: string | null;
  /** Only once it is proved. */
  email?: string;
}

export interface Money {
  amount: number;
  /** The currency, where it is known. */
  unit: string | null;
}

/** A call that changed something. Its `id` is its place in the ledger. */
export interface TakenAction {
  id: string;
  name: string;
  money?: Money | undefined;
}
