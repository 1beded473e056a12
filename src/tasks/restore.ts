import type { Change, Tx } from "../store/index.js";
import { deleteTask } from "./delete-task.js";
import type { TasksDeps } from "./deps.js";
import { createFiles } from "./files.js";
import { createRecords } from "./records.js";
import type { Task } from "./task.js";

declare module "../store/replay-log.js" {
  interface Changes {
    /** What a person did to a task. */
    "task.controlled": { id: string; status: Task["status"] | "deleted" };
  }
}

export interface TasksReplayed {
  /** Paused, cancelled or deleted. */
  tasksStopped: number;
}

/** Stops again what a person had stopped. `withoutLog`, any task may have been, so all are paused. */
export async function replayTasks(
  deps: Pick<TasksDeps, "store" | "runtime" | "blobs" | "runs">,
  tx: Tx,
  changes: Change[],
  withoutLog: boolean,
): Promise<TasksReplayed> {
  const controlled = changes.filter((change) => change.kind === "task.controlled");
  const latest = new Map(controlled.map(({ id, status }) => [id, status]));
  const records = createRecords(deps);
  let tasksStopped = 0;
  for (const { id, status } of await tx.selectFrom("tasks").select(["id", "status"]).execute()) {
    const later = latest.get(id) ?? (withoutLog ? "paused" : undefined);
    const pauses = later === "paused" && (status === "running" || status === "waiting");
    if (later === "deleted") await deleteTask({ ...deps, files: createFiles(deps) }, tx, id);
    else if (later === "cancelled" || pauses) {
      await records.changeWithin(tx, id, (task) => {
        task.status = later;
        for (const step of task.steps) if (step.status === "running") step.status = "pending";
      });
    } else continue;
    if (later === "cancelled") await deps.runs.approvals.withdraw(tx, id);
    tasksStopped++;
  }
  return { tasksStopped };
}
