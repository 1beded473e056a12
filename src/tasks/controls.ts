import { ConflictError, InputError, NotFoundError } from "../errors.js";
import { deleteTask } from "./delete-task.js";
import type { Runner } from "./engine/runner.js";
import { adoptPlan, grantTools } from "./plans/graph.js";
import { type Plan, planSchema } from "./plans/plan.js";
import { checkPlan } from "./plans/validate.js";
import type { Change } from "./records.js";
import { withLimits } from "./start.js";
import { type Limits, limitsSchema, openQuestions, parseRequest, type Task } from "./task.js";
import type { Parts } from "./types.js";

/** What a person can do to a task. */
export interface Controls {
  pause(id: string): Promise<Task>;
  /** Final. What was waiting for approval can no longer run. */
  cancel(id: string): Promise<Task>;
  /** Also accepts a plan under review, and goes on with a task that failed or ran out of budget. */
  resume(id: string, limits?: Limits): Promise<Task>;
  /** Replaces a plan that is under review. */
  editPlan(id: string, plan: Plan): Promise<Task>;
  /** By the questions' ids. */
  answer(id: string, answers: Record<string, string>): Promise<Task>;
  /** Deletes a task that has ended, with its events, files and conclusions. */
  remove(id: string): Promise<void>;
}

export function createControls(parts: Parts, runner: Runner): Controls {
  const changeIf = (id: string, statuses: Task["status"][], verb: string, change: Change) =>
    parts.records.change(id, async (task, tx) => {
      requireStatus(task, statuses, verb);
      const wasAtWork = task.status === "running" && !task.queued;
      await change(task, tx);
      task.queued = task.status === "running" && !wasAtWork;
      await parts.replayLog.record(tx, { kind: "task.controlled", id, status: task.status });
      if (task.status === "running") await runner.queue(tx, id);
    });
  const open: Task["status"][] = ["running", "waiting", "paused"];

  return {
    pause: (id) =>
      changeIf(id, open, "paused", (task) => {
        task.status = "paused";
      }),

    cancel: (id) =>
      changeIf(id, [...open, "review", "partial", "failed"], "cancelled", async (task, tx) => {
        task.status = "cancelled";
        await parts.runs.approvals.withdraw(tx, id);
      }),

    resume: (id, limits = {}) =>
      changeIf(id, [...open, "review", "partial", "failed"], "resumed", (task) => {
        if (task.status === "review") {
          task.review = false;
          grantTools(task);
        }
        if (task.status === "partial" || task.status === "failed") reopen(parts, task);
        task.limits = withLimits(task.limits, parseRequest(limitsSchema, limits));
        task.status = "running";
      }),

    async remove(id) {
      await parts.records.change(id, async (task, tx) => {
        requireStatus(task, ["done", "partial", "failed", "cancelled"], "deleted");
        await deleteTask(parts, tx, id);
        await parts.replayLog.record(tx, { kind: "task.controlled", id, status: "deleted" });
      });
    },

    async editPlan(id, written) {
      const plan = parseRequest(planSchema, written);
      await checkPlan(parts, plan, await parts.records.get(id));
      return changeIf(id, ["review"], "given another plan", (task) => adoptPlan(task, plan));
    },

    answer: (id, answers) =>
      changeIf(id, open, "answered", (task) => {
        for (const [key, answer] of Object.entries(answers)) {
          const question = openQuestions(task).find(({ id }) => id === key);
          if (!question)
            throw new NotFoundError("question_not_found", `No question ${key} is open.`);
          if (!answer.trim()) throw new InputError("empty_answer", "An answer cannot be empty.");
          question.answer = answer;
        }
        if (task.status === "waiting") task.status = "running";
      }),
  };
}

function requireStatus({ status }: Task, statuses: Task["status"][], verb: string): void {
  if (statuses.includes(status)) return;
  throw new ConflictError("wrong_status", `A task whose status is ${status} cannot be ${verb}.`);
}

/** Failed steps get fresh tries, and a report that was written from part is written again. */
function reopen({ routines }: Parts, task: Task): void {
  for (const step of task.steps) {
    if (step.status !== "failed" && !routines.get(step.routine ?? "")?.closing) continue;
    step.status = "pending";
    step.attempt++;
  }
  Object.assign(task, { error: undefined, result: undefined, score: undefined });
}
