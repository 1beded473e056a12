import { type ErrorReport, reportOf } from "../../errors.js";
import { BudgetError } from "../../models/index.js";
import { assess } from "../learning/assess.js";
import { adoptPlan, finishedSteps, lastSteps, ownSteps } from "../plans/graph.js";
import { questionsAbout, writePlan } from "../plans/planner.js";
import { openQuestions, type Task } from "../task.js";
import type { Run } from "../types.js";
import { describeResults } from "./brief.js";
import { runReadySteps } from "./schedule.js";
import { takeStep } from "./step.js";

const MOST_REPLANS = 2;

type Halt = { status: "waiting" | "review" };
type Ending = { status: "done" } | { status: "partial" | "failed"; error: ErrorReport };

/** Clarifies, plans and runs, until the task has ended or waits for a person. */
export async function advance(run: Run): Promise<void> {
  const stop = await proceed(run).catch((error) => endingAfter(run, error));
  const isEnding = stop.status === "done" || "error" in stop;
  const change = isEnding ? await conclude(run, stop as Ending) : stop;
  await run.change((task) => {
    if (task.status === "running") Object.assign(task, change);
  });
}

async function proceed(run: Run): Promise<Halt | Ending> {
  let task = await run.records.get(run.id);
  if (task.revision === 0) {
    task = await clarify(run, task);
    if (openQuestions(task).length > 0) return { status: "waiting" };
    task = await plan(run, task);
  }
  while (!task.review) {
    await runReadySteps(run);
    task = await run.records.get(run.id);
    const steps = ownSteps(task);
    if (steps.some(({ status }) => status === "waiting")) return { status: "waiting" };
    const { error, routine } = steps.find(({ status }) => status === "failed") ?? {};
    if (!error) return { status: "done" };
    if (routine || task.replans >= MOST_REPLANS) return { status: "failed", error };
    task = await plan(run, task);
  }
  return { status: "review" };
}

async function clarify(run: Run, task: Task): Promise<Task> {
  if (!task.clarify || task.questions.length > 0) return task;
  const place = { run: task.id, name: "questions" };
  const questions = await run.runs.steps.once(place, () => questionsAbout(run, task));
  return run.change((task) => {
    task.questions = questions.map((question, index) => ({ id: `q${index + 1}`, question }));
  });
}

async function plan(run: Run, before: Task): Promise<Task> {
  const written = await writePlan(run, before);
  return run.change(async (task, tx) => {
    const text = `${task.revision > 0 ? "Planned again" : "Planned"}: ${written.steps.map(({ id }) => id).join(", ")}.`;
    if (task.revision > 0) task.replans++;
    adoptPlan(task, written);
    await run.records.record(tx, task.id, { type: "note", text });
  });
}

async function endingAfter(run: Run, error: unknown): Promise<Ending> {
  run.signal.throwIfAborted();
  if (!(error instanceof BudgetError)) return { status: "failed", error: reportOf(error) };
  const { steps } = await run.records.get(run.id);
  const closing = steps.filter(({ routine = "" }) => run.routines.get(routine)?.closing);
  for (const { id } of closing) await takeStep(run, id);
  return { status: "partial", error: reportOf(error) };
}

async function conclude(run: Run, ending: Ending): Promise<Partial<Task>> {
  const task = await run.records.get(run.id);
  const events = await run.records.events(run.id);
  const result = resultOf(run, task, ending);
  const unsupported = lastSteps(task).flatMap((step) => step.unsupported ?? []);
  const ended = { ...ending, result, unsupported: [...new Set(unsupported)] };
  return { ...ended, score: await assess(run, { ...task, ...ended }, events) };
}

/** What the last steps gave, or of an unfinished task, all that there is. */
function resultOf(run: Run, task: Task, { status }: Ending): string {
  const last = lastSteps(task);
  const closing = last.find(({ routine = "" }) => run.routines.get(routine)?.closing);
  if (closing) return closing.result ?? "";
  if (status !== "done")
    return describeResults(finishedSteps(task).filter(({ routine }) => !routine));
  return last.length === 1 ? (last[0]?.result ?? "") : describeResults(last);
}
