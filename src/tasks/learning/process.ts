import { isFinished } from "../plans/graph.js";
import type { Score, Task, TaskEvent } from "../task.js";

type Process = Omit<Score, "outcome" | "judgedBy" | "reason">;

export function callsIn(events: TaskEvent[]): TaskEvent[] {
  return events.filter(({ type }) => type === "result");
}

/** `process` is the share of calls and tries that were not failed, repeated or thrown away. */
export function scoreProcess(task: Task, events: TaskEvent[]): Process {
  const calls = callsIn(events);
  const failedCalls = calls.filter(({ error }) => error && error !== "refused").length;
  const worked = calls.filter(({ error }) => !error);
  const distinct = new Set(
    worked.map(({ step, tool, args }) => JSON.stringify([step, tool, args])),
  );
  const repeatedCalls = worked.length - distinct.size;
  const retries = events.filter(({ type }) => type === "retry").length;
  const wastedSteps = events.filter(({ type }) => type === "failure").length;

  const useful = task.steps.filter(isFinished).length;
  const all = calls.length + useful + retries + wastedSteps;
  const waste = failedCalls + repeatedCalls + retries + wastedSteps;
  const process = all === 0 ? 0 : Number((1 - waste / all).toFixed(3));
  return { process, calls: calls.length, failedCalls, repeatedCalls, retries, wastedSteps };
}
