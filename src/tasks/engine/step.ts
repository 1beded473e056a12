import { RapportError, reportOf } from "../../errors.js";
import { BudgetError } from "../../models/index.js";
import type { Place } from "../../runs/index.js";
import { addSteps } from "../plans/graph.js";
import type { NewEvent, Step, Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { runAgentStep } from "./agent-step.js";
import { isBadAnswer } from "./ask.js";

/** A failed step gets one fresh try before the task is planned again. */
const TRIES = 2;

function placeOf(task: string, { id, revision, attempt }: Step): Place {
  return { run: task, name: `${id}/${revision}.${attempt}` };
}

/** Takes a step as far as it goes, and stores how it stands. Throws what stops the whole task. */
export async function takeStep(run: Run, id: string): Promise<void> {
  const task = await run.change((task) => {
    Object.assign(stepIn(task, id), { status: "running", wait: undefined });
  });
  const step = stepIn(task, id);
  const outcome = await attemptStep(run, { task, step, place: placeOf(task.id, step) });
  await run.change(async (task, tx) => {
    const event = applyOutcome(task, stepIn(task, id), outcome);
    await run.records.record(tx, task.id, { ...event, step: id });
  });
}

async function attemptStep(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const routine = run.routines.get(attempt.step.routine ?? "");
  try {
    return await (routine?.run ?? runAgentStep)(run, attempt);
  } catch (error) {
    run.signal.throwIfAborted();
    // A model that is down would fail a retry and a new plan too. The task can be resumed.
    const isOurs = error instanceof RapportError && !error.code.startsWith("model_");
    if (error instanceof BudgetError || !(isOurs || isBadAnswer(error))) throw error;
    return { status: "failed", error: reportOf(error) };
  }
}

/** Returns what to tell whoever is watching. */
function applyOutcome(task: Task, step: Step, outcome: StepOutcome): NewEvent {
  if ("text" in outcome) {
    const { status, text: result, data, unsupported } = outcome;
    Object.assign(step, { status, result, data, unsupported });
    delete step.error;
    addSteps(task, step, outcome.add ?? []);
    return { type: "note", text: status === "done" ? "Done." : "A person refused its call." };
  }
  if (outcome.status === "waiting") {
    const { wait } = outcome;
    Object.assign(step, { status: "waiting", wait: { kind: wait.kind, id: wait.id } });
    if (wait.kind === "question" && !task.questions.some(({ id }) => id === wait.id)) {
      task.questions.push({ id: wait.id, question: wait.question });
    }
    return { type: "note", text: "Waiting for a person." };
  }
  const isLast = step.attempt % TRIES === 0;
  step.error = outcome.error;
  step.status = isLast ? "failed" : "pending";
  if (!isLast) step.attempt++;
  return { type: isLast ? "failure" : "retry", text: outcome.error.message };
}

function stepIn(task: Task, id: string): Step {
  const step = task.steps.find((one) => one.id === id);
  if (!step) throw new Error(`${task.id} has no step ${id}.`);
  return step;
}
