import type { ErrorReport } from "../errors.js";
import type { Budget } from "../models/index.js";
import type { Place } from "../runs/index.js";
import type { Wait } from "../tools/index.js";
import type { TasksDeps } from "./deps.js";
import type { Files } from "./files.js";
import type { Conclusions } from "./learning/conclusions.js";
import type { Lessons } from "./learning/lessons.js";
import type { PlanStep } from "./plans/plan.js";
import type { Change, Records } from "./records.js";
import type { NewEvent, Step, Task } from "./task.js";

export interface Parts extends TasksDeps {
  records: Records;
  files: Files;
  lessons: Lessons;
  conclusions: Conclusions;
  routines: ReadonlyMap<string, Routine>;
}

/** One process's stint on a task, under its lease. */
export interface Run extends Parts {
  id: string;
  budget: Budget;
  /** Aborted by a pause, a cancellation, a shutdown or a lost lease. */
  signal: AbortSignal;
  /** Also stores what has been spent. Throws if another process has taken over. */
  change(change: Change): Promise<Task>;
  record(event: NewEvent, key?: string): Promise<void>;
  note(text: string, step?: string): Promise<void>;
}

/** One attempt at a step. */
export interface Attempt {
  task: Task;
  step: Step;
  place: Place;
}

export type StepOutcome =
  /** The steps in `add` join the plan after this one. */
  | {
      status: "done" | "refused";
      text: string;
      data?: unknown;
      add?: PlanStep[];
      unsupported?: string[];
    }
  | { status: "waiting"; wait: Wait }
  | { status: "failed"; error: ErrorReport };

/** A step that code does. */
export interface Routine {
  /** It needs no model, so it still runs on what there is when the budget is spent. */
  closing?: true;
  run(run: Run, attempt: Attempt): Promise<StepOutcome>;
}
