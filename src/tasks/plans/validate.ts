import { InputError } from "../../errors.js";
import { teamOf } from "../teams/team.js";
import type { Parts } from "../types.js";
import { graphProblems } from "./graph.js";
import type { Plan, PlanStep } from "./plan.js";

interface Setting {
  team?: string | undefined;
  /** The ids of steps that are already done, which the plan may need. */
  finished?: string[];
  /** Given, no other tool may be named. */
  offered?: string[] | undefined;
}

export async function planProblems(parts: Parts, plan: Plan, setting: Setting): Promise<string[]> {
  const roles = setting.team ? teamOf(parts, setting.team).roles : {};

  async function problemsOf({ id, tools, role, routine }: PlanStep): Promise<string[]> {
    const problems: string[] = [];
    if (role !== undefined && !Object.hasOwn(roles, role)) {
      problems.push(
        `There is no role "${role}". Roles: ${Object.keys(roles).join(", ") || "none"}.`,
      );
    }
    if (routine !== undefined && !parts.routines.has(routine)) {
      problems.push(`There is no routine "${routine}".`);
    }
    const beyond = tools.filter((tool) => setting.offered?.includes(tool) === false);
    if (beyond.length > 0) problems.push(`This task may not use ${beyond.join(", ")}.`);
    problems.push(...(await toolProblems(parts, [...tools, ...(roles[role ?? ""]?.tools ?? [])])));
    return problems.map((problem) => `Step "${id}": ${problem}`);
  }

  const ofSteps = await Promise.all(plan.steps.map(problemsOf));
  return [...graphProblems(plan.steps, setting.finished), ...ofSteps.flat()];
}

async function toolProblems({ toolbox }: Parts, names: string[]): Promise<string[]> {
  try {
    await toolbox.resolve(names);
    return [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

export async function checkPlan(parts: Parts, plan: Plan, setting: Setting): Promise<void> {
  const problems = await planProblems(parts, plan, setting);
  if (problems.length === 0) return;
  throw new InputError("invalid_plan", `The plan cannot run. ${problems.join(" ")}`);
}
