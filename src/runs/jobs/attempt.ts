import { HOUR_MS } from "../../durations.js";
import type { Runtime } from "../../runtime.js";
import {
  CustomerErasedError,
  LEASE_MS,
  LeaseLostError,
  RENEW_MS,
  type Store,
  type Tx,
} from "../../store/index.js";
import { failureText } from "../failure-text.js";
import type { JobDefinition, JobPayload } from "../types.js";
import type { JobRow, JobTable } from "./job-table.js";
import type { Origins } from "./origins.js";

const MAX_ATTEMPTS = 8;
const MAX_BACKOFF_MS = HOUR_MS;
const ABORT_GRACE_MS = 3_000;

export interface AttemptDeps {
  store: Store;
  runtime: Runtime;
  table: JobTable;
  origins: Origins;
  /** Tells the workers, in the same transaction, that a job is waiting. */
  announce(tx: Tx, job: JobRow): Promise<void>;
}

/**
 * Claims a job, runs it under a lease and records how it ended. It throws only when the database
 * does, and the job then comes back once its lease has run out.
 */
export async function attemptJob(
  deps: AttemptDeps,
  definition: JobDefinition<JobPayload>,
  id: string,
  shutdown: AbortSignal,
): Promise<void> {
  const { store, runtime, table } = deps;
  const job = await store.write((tx) => table.claim(tx, id));
  if (!job) return;
  const maxAttempts = definition.maxAttempts ?? MAX_ATTEMPTS;
  const putBack = (change: Partial<JobRow>): Promise<void> =>
    store.write(async (tx) => {
      const ours = await table.update(tx, job, { ...change, claim: null });
      if (ours && change.due_at !== null) await deps.announce(tx, { ...job, ...change });
    });

  try {
    // A crash is not held against a job's last attempt, unless it keeps happening.
    if (job.attempts > maxAttempts + MAX_ATTEMPTS) throw new Error("Its process kept stopping.");
    await deps.origins.onBehalfOf(job.origin, () => runLeased(deps, definition, job, shutdown));
  } catch (cause) {
    if (shutdown.aborted) {
      await putBack({ due_at: runtime.now(), attempts: job.attempts - 1 });
      return;
    }
    if (!(cause instanceof CustomerErasedError)) {
      const error = failureText(cause);
      const retryAt = job.attempts < maxAttempts ? runtime.now() + backoff(job, runtime) : null;
      runtime.log.warn({ job: job.name, id, attempt: job.attempts, error }, "job failed");
      await putBack({ due_at: retryAt, error });
      return;
    }
  }
  await store.write((tx) => table.remove(tx, job));
}

/** About 2 s, 6 s, 18 s and so on, spread so that jobs which failed together come back apart. */
function backoff({ attempts }: JobRow, runtime: Runtime): number {
  const longest = Math.min(2_000 * 3 ** (attempts - 1), MAX_BACKOFF_MS);
  return Math.round(longest * (1 - runtime.random() / 4));
}

async function runLeased(
  { store, runtime, table }: AttemptDeps,
  definition: JobDefinition<JobPayload>,
  job: JobRow,
  shutdown: AbortSignal,
): Promise<void> {
  shutdown.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort(shutdown.reason);
  shutdown.addEventListener("abort", abort);
  // A handler that ignores its signal must not hold up a shutdown or keep a lost job's place.
  const abandoned = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(controller.signal.reason);
    controller.signal.addEventListener("abort", () => setTimeout(giveUp, ABORT_GRACE_MS).unref());
  });
  const renewal = setInterval(async () => {
    try {
      const due_at = runtime.now() + LEASE_MS;
      const ours = await store.write((tx) => table.update(tx, job, { due_at }));
      if (!ours) controller.abort(new LeaseLostError());
    } catch (error) {
      runtime.log.warn({ id: job.id, error: failureText(error) }, "job's lease not renewed");
    }
  }, RENEW_MS);
  try {
    const context = { id: job.id, attempt: job.attempts, signal: controller.signal };
    await Promise.race([
      abandoned,
      (async () => definition.run(JSON.parse(job.payload), context))(),
    ]);
    // A handler that returns early because it was told to has not done its work.
    controller.signal.throwIfAborted();
  } finally {
    clearInterval(renewal);
    shutdown.removeEventListener("abort", abort);
  }
}
