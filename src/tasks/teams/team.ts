import { readFileSync } from "node:fs";
import { z } from "zod";
import { NotFoundError } from "../../errors.js";
import { filesIn, parseYaml, type WorkspaceFiles } from "../../workspace/index.js";
import { graphProblems } from "../plans/graph.js";
import { planSchema } from "../plans/plan.js";
import type { Step, Task } from "../task.js";

const roleSettings = z.strictObject({
  instructions: z.string().trim().min(1).max(8000).describe("Who it is, and how it works."),
  tools: z.array(z.string()).default([]).describe("Beside the shared files and ask_role."),
  reviews: z.boolean().default(false).describe("Its findings go back to other roles for repair."),
});

export const teamSettings = z
  .strictObject({
    roles: z
      .record(z.string().regex(/^[\p{L}\p{N}_-]{1,24}$/u), roleSettings)
      .refine((roles) => Object.keys(roles).length > 0, "should name at least one role"),
    plan: planSchema.optional().describe("Left out, the model writes one."),
    repairs: z.int().min(0).max(5).default(2).describe("Rounds of repair after a review."),
  })
  .superRefine(({ roles, plan }, context) => {
    const steps = plan?.steps ?? [];
    const strangers = steps
      .filter(({ role }) => role !== undefined && !Object.hasOwn(roles, role))
      .map(({ id, role }) => `Step "${id}" has the role "${role}", which is not under roles.`);
    for (const message of [...graphProblems(steps), ...strangers]) {
      context.addIssue({ code: "custom", path: ["plan"], message });
    }
  });

export type Team = z.infer<typeof teamSettings>;
type Role = z.infer<typeof roleSettings>;
interface HasTeams {
  teams(): ReadonlyMap<string, Team>;
}

const SHIPPED = "site";

export function parseTeams(files: WorkspaceFiles): ReadonlyMap<string, Team> {
  const teams = filesIn(files, "teams");
  return new Map(teams.map(({ name, path, text }) => [name, parseYaml(teamSettings, text, path)]));
}

export function teamNames({ teams }: HasTeams): string[] {
  return [...new Set([SHIPPED, ...teams().keys()])];
}

export function teamOf(deps: HasTeams, name: string): Team {
  const own = deps.teams().get(name);
  if (own) return own;
  if (name === SHIPPED) {
    const text = readFileSync(new URL("./site.yaml", import.meta.url), "utf8");
    return parseYaml(teamSettings, text, "site.yaml");
  }
  throw new NotFoundError("team_not_found", `There is no team "${name}".`, {
    fix: `Use one of ${teamNames(deps).join(", ")}, or write teams/${name}.yaml.`,
  });
}

export function roleOf(
  deps: HasTeams,
  { task, step }: { task: Task; step: Step },
): Role | undefined {
  return task.team && step.role ? teamOf(deps, task.team).roles[step.role] : undefined;
}
