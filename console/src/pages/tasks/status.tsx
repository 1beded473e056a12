import type { ReactNode } from "react";
import type { Result } from "../../api/index.js";
import { Badge, type Tone } from "../../kit/index.js";
import { useTaskStrings } from "./strings.js";

export type Task = Result<"GET /api/v1/tasks/{id}">;
export type Step = Task["steps"][number];
type Status = Task["status"] | Step["status"];

const TONES: Record<Status, Tone> = {
  pending: "neutral",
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

export function taskLink(id: string): string {
  return `/tasks?${new URLSearchParams({ id })}`;
}
