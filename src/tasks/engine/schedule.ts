import { DECISIONS_TOPIC } from "../../runs/index.js";
import { finishedSteps, ownSteps } from "../plans/graph.js";
import { TASKS_TOPIC, watch } from "../records.js";
import { openQuestions, type Step, type Task } from "../task.js";
import type { Run } from "../types.js";
import { takeStep } from "./step.js";

/** Runs ready steps side by side until none can go on. After an error it starts no more. */
export async function runReadySteps(run: Run): Promise<void> {
  const running = new Map<string, Promise<unknown>>();
  const ended: string[] = [];
  const errors: unknown[] = [];
  const changes = watch(run.store, [TASKS_TOPIC, DECISIONS_TOPIC], run.signal);

  function start(id: string): void {
    const work = takeStep(run, id).catch((error) => errors.push(error));
    running.set(
      id,
      work.then(() => ended.push(id)),
    );
  }

  try {
    while (errors.length === 0 && !run.signal.aborted) {
      // Before the read, so that a step is never started again from an older state of the task.
      for (const id of ended.splice(0)) running.delete(id);
      const changed = changes.next();
      const ready = await readySteps(run, await run.records.get(run.id));
      const room = run.settings().parallel - running.size;
      const idle = ready.filter(({ id }) => !running.has(id));
      for (const { id } of idle.slice(0, Math.max(0, room))) start(id);
      if (running.size === 0) break;
      await Promise.race([changed, ...running.values()]);
    }
  } finally {
    changes.stop();
    await Promise.all(running.values());
  }
  run.signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
}

/** A step that is stored as running may be one whose process died. */
async function readySteps(run: Run, task: Task): Promise<Step[]> {
  const finished = new Set(finishedSteps(task).map(({ id }) => id));
  const open = ownSteps(task)
    .filter(({ id, status }) => !finished.has(id) && status !== "failed")
    .filter(({ needs }) => needs.every((need) => finished.has(need)));
  const held = await Promise.all(open.map((step) => isHeld(run, task, step)));
  return open.filter((_, index) => !held[index]);
}

async function isHeld({ runs }: Run, task: Task, { wait }: Step): Promise<boolean> {
  switch (wait?.kind) {
    case undefined:
      return false;
    case "question":
      return openQuestions(task).some(({ id }) => id === wait.id);
    case "approval":
      return (await runs.approvals.get(wait.id))?.status === "pending";
    case "unknown_outcome": {
      const effect = await runs.ledger.get(wait.id);
      return effect?.status === "unknown" || effect?.status === "running";
    }
  }
}
