import type { Step, Task } from "../task.js";
import type { Plan, PlanStep } from "./plan.js";

type Node = Pick<PlanStep, "id" | "needs">;

/** What is wrong with the steps as a graph, in sentences that a model or a person can act on. */
export function graphProblems(steps: Node[], finished: string[] = []): string[] {
  const ids = [...finished, ...steps.map(({ id }) => id)];
  const twice = new Set(ids.filter((id, index) => ids.indexOf(id) !== index));
  const cycle = findCycle(steps);
  return [
    ...[...twice].map((id) => `Two steps have the id "${id}". Rename one.`),
    ...steps.flatMap(({ id, needs }) =>
      needs
        .filter((need) => !ids.includes(need))
        .map((need) => `Step "${id}" needs "${need}", which is no step's id.`),
    ),
    ...(cycle ? [`The steps form a cycle: ${cycle.join(" → ")}. Remove one of these needs.`] : []),
  ];
}

function findCycle(steps: Node[]): string[] | undefined {
  const needsOf = new Map(steps.map(({ id, needs }) => [id, needs]));
  const clear = new Set<string>();

  function visit(id: string, path: string[]): string[] | undefined {
    if (path.includes(id)) return [...path.slice(path.indexOf(id)), id];
    if (clear.has(id)) return undefined;
    for (const need of needsOf.get(id) ?? []) {
      const cycle = visit(need, [...path, id]);
      if (cycle) return cycle;
    }
    clear.add(id);
    return undefined;
  }

  return steps.map(({ id }) => visit(id, [])).find(Boolean);
}

/** Without the answers to questions, which run inside the step that asked. */
export function ownSteps(task: Task): Step[] {
  return task.steps.filter(({ askedBy }) => !askedBy);
}

/** A refusal is a decision, so the step is not tried again and those after it go on. */
export function isFinished({ status }: Step): boolean {
  return status === "done" || status === "refused";
}

export function finishedSteps(task: Task): Step[] {
  return ownSteps(task).filter(isFinished);
}

/** Finished steps whose result no other finished step has taken up. */
export function lastSteps(task: Task): Step[] {
  const finished = finishedSteps(task);
  return finished.filter(({ id }) => !finished.some(({ needs }) => needs.includes(id)));
}

export function pendingStep(step: PlanStep, revision: number): Step {
  return { ...step, status: "pending", revision, attempt: 1 };
}

/** Finished steps stay, and the plan takes the place of all others. */
export function adoptPlan(task: Task, plan: Plan): void {
  task.revision++;
  task.outOfScope = plan.outOfScope;
  const added = plan.steps.map((step) => pendingStep(step, task.revision));
  task.steps = [...finishedSteps(task), ...added];
  task.questions = task.questions.filter(({ answer }) => answer !== undefined);
}

/** For a plan that a person has seen: its tools are all that the task may ever use. */
export function grantTools(task: Task): void {
  task.granted = [...new Set(task.steps.flatMap(({ tools }) => tools))];
}

/** Whatever needed `after` now waits for the added steps too. */
export function addSteps(task: Task, after: Step, steps: PlanStep[]): void {
  for (const dependent of task.steps.filter(({ needs }) => needs.includes(after.id))) {
    dependent.needs.push(...steps.map(({ id }) => id));
  }
  const added = steps.map((step) => ({ ...pendingStep(step, task.revision), addedBy: after.id }));
  task.steps.splice(task.steps.findIndex(({ id }) => id === after.id) + 1, 0, ...added);
}

/** The plan as it can be edited and run again: without what the run added to it. */
export function planOf(task: Task): Plan {
  const written = ownSteps(task).filter(({ addedBy }) => !addedBy);
  const steps = written.map(({ id, do: work, needs, tools, role, routine, input }) => ({
    id,
    do: work,
    needs: needs.filter((need) => written.some((other) => other.id === need)),
    tools,
    role,
    routine,
    input,
  }));
  return { outOfScope: task.outOfScope, steps };
}
