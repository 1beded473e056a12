import { setTimeout as sleep } from "node:timers/promises";
import { NotFoundError } from "../../errors.js";
import { createBudget } from "../../models/index.js";
import { createLeases, type Lease, type Tx } from "../../store/index.js";
import { TASKS_TOPIC } from "../records.js";
import type { Task } from "../task.js";
import type { Parts, Run } from "../types.js";
import { advance } from "./advance.js";
import { WORK_JOB } from "./agent-step.js";

/** How often to look whether another process has let go of a task, or has died. */
const RETRY_MS = 500;

export interface Runner {
  /** Has any process that takes on jobs work on the task. */
  queue(tx: Tx, id: string): Promise<void>;
  /** Works on the task here, or waits while another process does, until it stops running. */
  run(id: string): Promise<Task>;
  /** Gives up what this process is working on, for another to resume. */
  stop(): Promise<void>;
}

function unlessDeleted(error: unknown): true {
  if (error instanceof NotFoundError && error.code === "task_not_found") return true;
  throw error;
}

export function createRunner(parts: Parts): Runner {
  const { store, runtime, records } = parts;
  const leases = createLeases(parts);
  const closing = new AbortController();
  const stints = new Set<Promise<unknown>>();

  const enqueue = parts.jobs.define<{ task: string }>({
    name: WORK_JOB,
    concurrency: 8,
    async run({ task }, { signal }) {
      if (await work(task, signal).catch(unlessDeleted)) return;
      const later = { key: task, runAt: runtime.now() + RETRY_MS * 4 };
      await store.write((tx) => enqueue(tx, { task }, later));
    },
  });

  /** False if the task is still in need of work that this process could not give it. */
  async function work(id: string, signal: AbortSignal): Promise<boolean> {
    const stint = workUnderLease(id, AbortSignal.any([signal, closing.signal]));
    stints.add(stint);
    return stint.finally(() => stints.delete(stint));
  }

  async function workUnderLease(id: string, signal: AbortSignal): Promise<boolean> {
    const lease = await store.write((tx) => leases.acquire(tx, `task:${id}`));
    if (!lease) return false;
    const alive = leases.keepAlive(lease);
    try {
      const task = await records.change(id, (task) => {
        if (task.status === "waiting") task.status = "running";
        task.queued = false;
      });
      if (task.status === "running") await stint(task, lease, [signal, alive.signal]);
    } finally {
      alive.stop();
      await store.write((tx) => leases.release(tx, lease));
    }
    return (await records.get(id)).status !== "running";
  }

  async function stint(task: Task, lease: Lease, signals: AbortSignal[]): Promise<void> {
    const halted = new AbortController();
    const haltIfAsked = async (): Promise<void> => {
      if ((await records.get(task.id)).status !== "running") halted.abort();
    };
    const unlisten = store.listen(TASKS_TOPIC, () => haltIfAsked().catch(() => halted.abort()));
    const run = runOf(task, lease, halted, AbortSignal.any([...signals, halted.signal]));
    try {
      await advance(run);
    } catch (error) {
      if (!run.signal.aborted) throw error;
    } finally {
      unlisten();
    }
    await records.change(task.id, async (task, tx) => {
      // A call that was under way may have asked for approval after the cancellation.
      if (task.status === "cancelled") await parts.runs.approvals.withdraw(tx, task.id);
      if (task.status === "running") return;
      for (const step of task.steps) if (step.status === "running") step.status = "pending";
    });
  }

  function runOf(task: Task, lease: Lease, halted: AbortController, signal: AbortSignal): Run {
    const { id, spent } = task;
    const { minutes, ...limits } = task.limits;
    const budget = createBudget({ ...limits, ms: minutes && minutes * 60_000 }, { runtime, spent });
    const change: Run["change"] = (change) =>
      records.change(id, async (task, tx) => {
        await leases.verify(tx, lease);
        // Here too, so that no call starts before the signal of a pause has arrived.
        if (task.status !== "running") halted.abort();
        await change(task, tx);
        task.spent = budget.spent();
        task.queued = false;
      });
    const record: Run["record"] = async (event, key) => {
      await change((_, tx) => records.record(tx, id, event, key));
    };
    const note: Run["note"] = (text, step) => record({ type: "note", text, step });
    return { ...parts, id, budget, signal, change, record, note };
  }

  return {
    queue: (tx, task) => enqueue(tx, { task }, { key: task }),
    async run(id) {
      const { signal } = closing;
      while (!(await work(id, signal))) await sleep(RETRY_MS, undefined, { signal });
      return records.get(id);
    },
    async stop() {
      closing.abort();
      await Promise.allSettled(stints);
    },
  };
}
