import type { Customer, Db, Tx } from "../store/types.js";

/** A job carries ids only, never a customer's words. */
export type JobPayload = Record<string, string | number | null>;

export interface JobContext {
  id: string;
  /** Starts at 1. */
  attempt: number;
  /** Aborted on shutdown, or when the lease is lost. */
  signal: AbortSignal;
}

/**
 * A job may run again after a crash, so `run` is idempotent. Throwing retries it, with backoff,
 * except that a `CustomerErasedError` ends it.
 */
export interface JobDefinition<Payload extends JobPayload> {
  name: string;
  /** Default 8. */
  maxAttempts?: number;
  /** How many run at once in one process. Default 4. */
  concurrency?: number;
  /** It is put off only so that more work can join it. `drain` then runs it at once. */
  gathers?: boolean;
  run(payload: Payload, context: JobContext): Promise<void>;
}

export interface EnqueueOptions {
  runAt?: number;
  /** A waiting job of the same name and key is replaced. */
  key?: string;
}

export type Enqueue<Payload> = (
  tx: Tx,
  payload: Payload,
  options?: EnqueueOptions,
) => Promise<void>;

export interface QueuedJob<Payload> {
  payload: Payload;
  isRunning: boolean;
}

export interface FailedJob {
  id: string;
  name: string;
  payload: JobPayload;
  attempts: number;
  error: string;
  /** When it will be tried again, or `null` once it has been given up. */
  retryAt: number | null;
}

export interface Jobs {
  /** Registers a handler, and returns the way to queue it in the transaction that causes it. */
  define<Payload extends JobPayload>(job: JobDefinition<Payload>): Enqueue<Payload>;
  /** Queues a job by its name, for a caller that does not hold its definition. */
  enqueue(tx: Tx, name: string, payload: JobPayload, options?: EnqueueOptions): Promise<void>;
  /** The jobs of this name and key that wait or run. */
  queued<Payload extends JobPayload>(
    db: Db,
    name: string,
    key: string,
  ): Promise<QueuedJob<Payload>[]>;
  /** Runs `work` about once an interval, on one of the processes that have called `start`. */
  schedule(name: string, everyMs: number, work: (context: JobContext) => Promise<void>): void;
  /** Works on all due jobs in the background until `stop`. */
  start(): void;
  /**
   * Resolves when the jobs that this process queued, and those they queued, are no longer due.
   * With `all`, it also takes on what other processes queued or left behind.
   */
  drain(options?: { all?: boolean }): Promise<void>;
  failed(): Promise<FailedJob[]>;
  retry(id: string): Promise<void>;
  /** Lets running jobs finish, or puts them back in the queue. */
  stop(): Promise<void>;
}

/** A place in a durable run. Coming to the same place again, after a restart, finds its record. */
export interface Place {
  /** The id of the task, flow or campaign, unique in the workspace. */
  run: string;
  /** Unique in the run, and the same each time it is replayed. Not sealed: no customer's words. */
  name: string;
  /** With a customer, the record is sealed, exported and erased with the rest of their data. */
  customer?: Customer;
  /** The messages that it came from. Forgetting one of them blanks the record. */
  messageIds?: string[];
}

export interface StoredStep {
  name: string;
  result: unknown;
  at: number;
}

export interface Steps {
  /**
   * Runs `work` unless its result is stored. A crash before it is stored runs it again, so what
   * changes the outside world goes through the ledger. Results come back as JSON would give them.
   */
  once<T>(place: Place, work: () => Promise<T>): Promise<T>;
  /** Stores a result in the caller's transaction. If one is there already, that is returned. */
  save<T>(tx: Tx, place: Place, result: T): Promise<T>;
  /** In the order in which they finished. */
  list(run: string): Promise<StoredStep[]>;
}

/** Something to be done in the outside world. */
export interface Call extends Place {
  /** The tool or action, such as `refund`. */
  action: string;
  /** JSON. A person sees exactly this, and an approval holds for exactly this. */
  args: unknown;
  /** One line for the inbox. */
  summary?: string;
  /** What the person who approves it should see beside the arguments. */
  basis?: Basis;
  /** Numbers that count towards a limit. They outlast forgetting, or it would reset the limit. */
  amounts?: Record<string, unknown>;
  /** The job to queue when what the run was waiting for has been decided or settled. */
  resume?: { job: string; payload: JobPayload };
}

/** Why a call waits for a person. */
export interface Basis {
  rule: string;
  /** What the policy read, by name. */
  read: Record<string, unknown>;
  /** The running totals, this call included. */
  total: Record<string, unknown>;
  /** The ids of the photos that the customer sent with the request. */
  photos?: string[];
}

/** What decides whether a person must approve a call first. */
export interface Safeguards {
  needsApproval?: boolean;
  /**
   * Decides it in the transaction that records the call, so that two calls cannot both pass a
   * limit. It gives a basis if a person must approve, and throws to stop the call.
   */
  clear?(tx: Tx): Promise<Basis | undefined>;
}

interface CallRecord {
  id: string;
  run: string;
  name: string;
  action: string;
  args: unknown;
  summary?: string;
  basis?: Basis;
  customerId: string | null;
  createdAt: number;
  /** Who decided or settled it, when and why. */
  decision?: Decision & { at: number };
}

export interface Decision {
  by: string;
  note?: string;
}

export type ApprovalStatus = "pending" | "approved" | "used" | "refused" | "withdrawn";

export interface Approval extends CallRecord {
  status: ApprovalStatus;
}

export interface RecordFilter<Status> {
  status?: Status;
  run?: string;
  /** Oldest first: the id of the last record of the previous page. */
  after?: string;
  /** Default 100. */
  limit?: number;
}

export interface Approvals {
  /**
   * Asks once, and afterwards returns the same approval as it now stands. Other arguments need a
   * new approval. A refusal stands for that action and those arguments for the rest of the run.
   */
  request(tx: Tx, call: Call): Promise<Approval>;
  /** The latest approval that was asked for at this place, whatever became of it. */
  at(db: Db, place: Place): Promise<Approval | undefined>;
  /** Spends the call's approval. False unless it was approved, as it is, and not yet used. */
  use(tx: Tx, call: Call): Promise<boolean>;
  /** Final. Queues the call's `resume` job in the same transaction. */
  decide(id: string, decision: Decision & { approve: boolean }): Promise<Approval>;
  /** For a cancelled run: what is pending, or approved and unused, can no longer run. */
  withdraw(tx: Tx, run: string): Promise<void>;
  get(id: string): Promise<Approval | undefined>;
  list(filter?: RecordFilter<ApprovalStatus>): Promise<Approval[]>;
}

/** `retry` is known not to have happened, and may be tried again. */
export type EffectStatus = "running" | "done" | "failed" | "retry" | "unknown";

export interface Effect extends CallRecord {
  status: EffectStatus;
  result?: unknown;
  error?: string;
  /** Such as `http_refused`, where the call is known not to have happened. */
  errorCode?: string;
}

export type EffectOutcome<T> =
  /** `result` is `null` where a person confirmed that it happened, or it has been forgotten. */
  | { status: "done"; result: T | null; effect: Effect }
  /** It did not happen. If `retryable`, performing it again calls again, with the same key. */
  | { status: "failed"; error: string; retryable: boolean; effect: Effect }
  /** It may have happened. Stop: `resume` is queued when that is known. */
  | { status: "unknown"; effect: Effect }
  /** Stop: `resume` is queued when a person decides. */
  | { status: "awaiting_approval"; approval: Approval }
  | { status: "refused"; approval: Approval };

export interface Settlement extends Decision {
  /** It `happened`; or it did not, and the run is to `retry` it or to go on without (`abandon`). */
  outcome: "happened" | "retry" | "abandon";
}

export interface Ledger {
  /**
   * Records the call, then runs `act` at most once, however often the run is replayed. `act`
   * throws `NotPerformedError` or an `InputError` when nothing happened; after any other error,
   * or a crash, the outcome is unknown and waits for a person.
   */
  perform<T>(
    call: Call & Safeguards,
    act: (context: { idempotencyKey: string }) => Promise<T>,
  ): Promise<EffectOutcome<T>>;
  /** Final. Queues the call's `resume` job in the same transaction. */
  settle(id: string, settlement: Settlement): Promise<Effect>;
  get(id: string): Promise<Effect | undefined>;
  list(filter?: RecordFilter<EffectStatus>): Promise<Effect[]>;
}

export interface CountedCalls {
  customer: Customer;
  /** An address that they have proved. Whoever else proved it is the same person. */
  email?: string | undefined;
  action: string;
  since: number;
  /** Exclusive. Default: no end. */
  until?: number;
  /** The place of the call that they are to be added to. */
  except?: Pick<Place, "run" | "name">;
}

/** What a policy's running totals are made of. */
export interface Totals {
  /**
   * The arguments of a person's calls that were made, may have been, or wait for staff. Of one that
   * was forgotten or erased, only the amounts are left.
   */
  counted(db: Db, which: CountedCalls): Promise<unknown[]>;
  /** Counts this customer's calls for anyone who proves the same address. */
  link(tx: Tx, customer: Customer, email: string): Promise<void>;
  /** Deletes what erasures kept of calls older than this. */
  dropErased(tx: Tx, before: number): Promise<void>;
}

export interface Runs {
  steps: Steps;
  approvals: Approvals;
  ledger: Ledger;
  totals: Totals;
  /** Deletes all records of a run that will never be replayed. */
  discard(tx: Tx, run: string): Promise<void>;
}
