import type { ReactNode } from "react";
import type { Result } from "../../api/index.js";
import { Badge, type Tone } from "../../kit/index.js";
import { useTaskStrings } from "./strings.js";

export type Task = Result<"GET /api/v1/tasks/{id}">;
export type Step = Task["steps"][number];
type Status = Task["status"] | Step["status"] | "queued" | "doneWithRefusal";

const TONES: Record<Status, Tone> = {
  pending: "neutral",
  queued: "neutral",
  doneWithRefusal: "warning",
  running: "info",
  waiting: "warning",
  review: "warning",
  paused: "neutral",
  done: "good",
  refused: "warning",
  partial: "warning",
  failed: "danger",
  cancelled: "neutral",
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={TONES[status]}>{useTaskStrings().statuses[status]}</Badge>;
}

/** "Running" and "Done" alone would mislead for a task that has not begun, or was refused a call. */
export function TaskBadge(task: Pick<Task, "status" | "queued"> & { refused: boolean }): ReactNode {
  const { status, queued, refused } = task;
  if (status === "running" && queued) return <StatusBadge status="queued" />;
  return <StatusBadge status={status === "done" && refused ? "doneWithRefusal" : status} />;
}

export function taskLink(id: string): string {
  return `/tasks?${new URLSearchParams({ id })}`;
}
