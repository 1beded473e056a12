import type { Runner } from "./engine/runner.js";
import { describeConclusion } from "./learning/conclusions.js";
import { adoptPlan, grantTools } from "./plans/graph.js";
import type { SavedPlans } from "./plans/saved.js";
import { checkPlan } from "./plans/validate.js";
import { parseRequest, type Task, type TaskRequest, taskRequestSchema } from "./task.js";
import { teamOf } from "./teams/team.js";
import type { Parts } from "./types.js";

/** Checks the request, stores the task and queues it. Nothing is stored if it could not run. */
export async function startTask(
  parts: Parts & { runner: Runner; plans: SavedPlans },
  request: TaskRequest,
): Promise<Task> {
  const { runtime, records } = parts;
  const { plan: given, savedPlan, ...wanted } = parseRequest(taskRequestSchema, request);
  parts.models.requireChat("chat", "tasks");
  const saved = savedPlan === undefined ? undefined : await parts.plans.get(savedPlan);
  const team = wanted.team ?? saved?.team;
  const ofTeam = team === undefined ? undefined : teamOf(parts, team).plan;
  const plan = given ?? saved?.plan ?? ofTeam;
  if (plan) await checkPlan(parts, plan, { team });

  const id = runtime.id("task");
  const task: Task = {
    ...wanted,
    id,
    team,
    status: "running",
    queued: true,
    limits: withLimits(parts.settings().limits, wanted.limits),
    outOfScope: [],
    steps: [],
    revision: 0,
    replans: 0,
    questions: [],
    lessons: await parts.lessons.recall(wanted.goal),
    recalled: (await parts.conclusions.recall(wanted.goal, id)).map(describeConclusion),
    spent: { steps: 0, tokens: 0, cost: 0, ms: 0 },
    unsupported: [],
    createdAt: runtime.now(),
  };
  if (plan) {
    adoptPlan(task, plan);
    grantTools(task);
  }
  await parts.store.write(async (tx) => {
    await records.add(tx, task);
    await parts.runner.queue(tx, id);
  });
  return task;
}

/** A limit that is `undefined` does not lift the one before it. */
export function withLimits(before: Task["limits"], given: Task["limits"]): Task["limits"] {
  const set = Object.entries(given).filter(([, limit]) => limit !== undefined);
  return { ...before, ...Object.fromEntries(set) };
}
