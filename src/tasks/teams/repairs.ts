import { z } from "zod";
import { defineTool, type Observation, type Tool } from "../../tools/index.js";
import { listed, paragraphs } from "../engine/brief.js";
import { isFinished } from "../plans/graph.js";
import type { PlanStep } from "../plans/plan.js";
import type { Step, Task } from "../task.js";
import type { Attempt, Run } from "../types.js";
import { CHECK_SITE, siteDefects } from "./check-site.js";
import { roleOf, teamOf } from "./team.js";

const REPORT_FINDING = "report_finding";

interface Finding {
  role: string;
  problem: string;
}

export function findingTool(roles: string[]): Tool {
  return defineTool({
    name: REPORT_FINDING,
    manual: {
      purpose: "Sends one defect back to the role that can mend it.",
      example: { role: roles[0], problem: "The total leaves out the tax." },
      errors: [],
    },
    schema: z.strictObject({ role: z.enum(roles), problem: z.string().min(1) }),
    risk: "read",
    run: async (finding) => ({ text: "It will go back for repair.", data: finding }),
  });
}

/** A review with findings adds a repair for each role concerned, and then another review. */
export async function repairsAfter(
  run: Run,
  attempt: Attempt,
  { text, observations }: { text: string; observations: Observation[] },
): Promise<{ text: string; add?: PlanStep[] }> {
  const { task, step } = attempt;
  const role = roleOf(run, attempt);
  if (!task.team || !role?.reviews || step.askedBy) return { text };

  const reported = observations
    .filter(({ tool, result }) => tool === REPORT_FINDING && result.ok)
    .map(({ result }) => result.data as Finding);
  const checked = role.tools.includes(CHECK_SITE) ? await siteFindings(run, attempt) : [];
  const findings = [...reported, ...checked];
  if (findings.length === 0) return { text };

  const reviews = reviewsUpTo(task, step);
  if (reviews.length > teamOf(run, task.team).repairs) {
    const open = listed(
      findings.map(({ problem }) => problem),
      "Still open after the last repair:",
    );
    return { text: paragraphs(text, open) };
  }
  return { text, add: nextRound(reviews, step, findings) };
}

/** A new plan may change how the work is done, but not skip its review. */
export function droppedReviews(
  run: Run,
  { team, steps }: Task,
  planned: { id: string; role?: string }[],
): PlanStep[] {
  const roles = team ? teamOf(run, team).roles : {};
  const needs = planned.map(({ id }) => id);
  return steps
    .filter((step) => roles[step.role ?? ""]?.reviews && !isFinished(step) && !step.askedBy)
    .filter(({ role }) => !planned.some((step) => step.role === role))
    .map(({ id, role, do: work, tools }) => ({ id, role, do: work, tools, needs }));
}

/** Code checks the site whatever the tester says. A defect goes to whoever wrote the file. */
async function siteFindings(run: Run, { task, step }: Attempt): Promise<Finding[]> {
  const roleAt = (id?: string) => task.steps.find((other) => other.id === id)?.role;
  const defects = await siteDefects(run.files, task.id);
  return defects.flatMap(({ step: writer, problem }) => {
    const role = roleAt(writer) ?? roleAt(step.needs.at(-1));
    return role ? [{ role, problem }] : [];
  });
}

/** The first review, and each that has followed from it. */
function reviewsUpTo(task: Task, review: Step): Step[] {
  const before = task.steps.find(({ id }) => id === review.addedBy);
  return [...(before ? reviewsUpTo(task, before) : []), review];
}

function nextRound(reviews: Step[], review: Step, findings: Finding[]): PlanStep[] {
  const first = reviews[0]?.id;
  const repairs = [...new Set(findings.map(({ role }) => role))].map((role) => ({
    id: `${first}-repair${reviews.length}-${role}`,
    role,
    do: listed(
      findings.filter((finding) => finding.role === role).map(({ problem }) => problem),
      "Mend these in the shared files:",
    ),
    needs: [review.id],
    tools: [],
  }));
  const again = { id: `${first}-again${reviews.length}`, needs: repairs.map(({ id }) => id) };
  return [...repairs, { ...again, role: review.role, do: review.do, tools: review.tools }];
}
