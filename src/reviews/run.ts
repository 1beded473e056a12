import { reportOf } from "../errors.js";
import type { Memory } from "../memory/index.js";
import { addUsage, tally } from "../models/index.js";
import type { OnProgress, Runtime } from "../runtime.js";
import type { Blobs, Tx } from "../store/index.js";
import { catchUp } from "./catching-up.js";
import { inOrder } from "./in-order.js";
import { oneAtATime } from "./one-at-a-time.js";
import { type Owned, type RecordDeps, type Stored, save, scan } from "./records.js";
import { analysed, answered, type StepContext, type StepDeps } from "./steps.js";
import { groupReviews } from "./themes/grouping.js";
import { particularsOf } from "./themes/mentions.js";
import { nameThemes } from "./themes/naming.js";
import type { Concern, Status } from "./types.js";

const LEASE = "reviews";
const FACTS_RECALLED = 5;

export interface RunDeps extends RecordDeps, StepDeps {
  runtime: Runtime;
  blobs: Blobs;
  memory: Pick<Memory, "remember" | "list">;
  /** Tells a person, in the transaction that sets the review aside. */
  alert(tx: Tx, review: { id: string; kind: Concern }): Promise<void>;
}

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** How many reviews ended in each status. */
export type RunReport = Partial<Record<Status, number>>;

function statusOf(review: Stored): Status {
  if (review.concern) return "needs_person";
  if (review.analysis?.source === "none") return "no_text";
  if (review.analysis && review.replied) return "replied";
  return review.message ? "draft" : "waiting";
}

class Superseded extends Error {}

/** Takes one review through the steps that it lacks, and stores each before the next begins. */
async function advance(start: Owned, deps: RunDeps, signal: AbortSignal): Promise<Status> {
  const { owner } = start;
  const meter = tally(undefined);
  const drawsOn: string[] = [];
  let stored = start.review;

  async function keep(review: Stored, also?: (tx: Tx) => Promise<void>): Promise<void> {
    const usage = addUsage(start.review.usage, meter.total);
    const status = review.error ? "failed" : statusOf(review);
    const next = { ...review, usage, drawsOn, status, revision: stored.revision };
    await deps.store.write(async (tx) => {
      if (!(await save(tx, { owner, review: next }))) throw new Superseded();
      await also?.(tx);
    });
    stored = { ...next, revision: next.revision + 1 };
  }

  async function passOn(tx: Tx, { id, text, date, concern }: Stored): Promise<void> {
    if (concern) await deps.alert(tx, { id, kind: concern });
    if (concern && concern !== "harm") return;
    const at = date ? Date.parse(`${date}T12:00Z`) : deps.runtime.now();
    if (owner && text) await deps.memory.remember(tx, owner, { source: "review", id, at, text });
  }

  async function recall(): Promise<string[]> {
    const facts = owner ? await deps.memory.list(owner) : [];
    const liked = facts
      .filter(({ category }) => category === "preference")
      .slice(0, FACTS_RECALLED);
    drawsOn.push(...liked.map(({ id, messageId }) => messageId ?? id));
    return liked.map(({ text }) => text);
  }

  const call = { meter, signal, ...(owner && { customerId: owner.id }) };
  const context: StepContext = { call, customer: owner, recall };
  try {
    if (!stored.analysis) {
      const { review, vectors } = await analysed(stored, deps, context);
      const particulars = await particularsOf(review.analysis, vectors, deps);
      await keep({ ...review, particulars }, (tx) => passOn(tx, review));
    } else if (stored.replied || stored.concern) await keep(stored);
    if (stored.replied) return stored.status;
    for await (const review of answered(stored, deps, context)) await keep(review);
    return stored.status;
  } catch (error) {
    signal.throwIfAborted();
    await keep({ ...stored, error: reportOf(error) });
    return "failed";
  }
}

async function requeueFailed(deps: RunDeps): Promise<void> {
  for await (const { owner, review } of scan(deps, { status: "failed" })) {
    const { error, ...rest } = review;
    const waiting = { ...rest, status: "waiting" as const };
    await deps.store.write((tx) => save(tx, { owner, review: waiting }));
  }
}

async function workThrough(
  deps: RunDeps,
  signal: AbortSignal,
  onProgress: OnProgress | undefined,
): Promise<RunReport> {
  await requeueFailed(deps);
  const { total } = await deps.store.db
    .selectFrom("reviews")
    .select((eb) => eb.fn.countAll<number>().as("total"))
    .where("status", "=", "waiting")
    .executeTakeFirstOrThrow();
  const work = async (owned: Owned): Promise<Status | undefined> => {
    signal.throwIfAborted();
    return advance(owned, deps, signal).catch((error) => {
      // It was erased meanwhile, or an import changed it and it still waits.
      if (error instanceof Superseded) return undefined;
      throw error;
    });
  };
  const report: RunReport = {};
  let done = 0;
  const waiting = scan(deps, { status: "waiting" });
  for await (const status of inOrder(waiting, deps.settings().concurrency, work)) {
    if (status) report[status] = (report[status] ?? 0) + 1;
    onProgress?.({ label: "Answering reviews", done: ++done, total: Math.max(done, total) });
  }
  onProgress?.({ label: "Finding themes", done: 0 });
  await catchUp(deps, signal);
  await groupReviews(deps, signal);
  const model = deps.models.chat();
  await nameThemes(deps, model && { model, signal });
  return report;
}

export async function isRunning({ store, runtime }: RunDeps): Promise<boolean> {
  const lease = store.db.selectFrom("leases").select("expires_at").where("name", "=", LEASE);
  return ((await lease.executeTakeFirst())?.expires_at ?? 0) > runtime.now();
}

/** One process runs at a time, so that nothing is paid for twice; another waits its turn. */
export function runWaiting(deps: RunDeps, options: RunOptions = {}): Promise<RunReport> {
  return oneAtATime(deps, LEASE, options, (signal) =>
    workThrough(deps, signal, options.onProgress),
  );
}
