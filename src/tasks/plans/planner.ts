import { z } from "zod";
import { ServiceError } from "../../errors.js";
import type { ChatMessage } from "../../models/index.js";
import { sentences } from "../../text/index.js";
import type { Tool } from "../../tools/index.js";
import { ask, isBadAnswer } from "../engine/ask.js";
import { describeTask, describeToday, listed } from "../engine/brief.js";
import { clarifyPrompt, planPrompt, replanPrompt } from "../prompts.js";
import type { Task } from "../task.js";
import { droppedReviews } from "../teams/repairs.js";
import { teamOf } from "../teams/team.js";
import type { Run } from "../types.js";
import { finishedSteps, ownSteps } from "./graph.js";
import { type Plan, planSchema } from "./plan.js";
import { planProblems } from "./validate.js";

const MOST_TRIES = 3;
const MOST_WRITTEN_STEPS = 12;
const MOST_QUESTIONS = 3;

const questionsSchema = z.object({
  questions: z.array(z.string()).meta({ maxItems: MOST_QUESTIONS }),
});

/** What to ask before planning: nothing, unless the goal is vague. */
export async function questionsAbout(run: Run, task: Task): Promise<string[]> {
  try {
    const { questions } = await ask(run, {
      purpose: "task.clarify",
      system: run.prompt(clarifyPrompt, {
        today: describeToday(run),
        tools: describeTools(await run.toolbox.list()),
      }),
      messages: [{ role: "user", text: task.goal }],
      schema: questionsSchema,
    });
    const distinct = new Set(questions.map((question) => question.trim()).filter(Boolean));
    return [...distinct].slice(0, MOST_QUESTIONS);
  } catch (error) {
    // A step that gets stuck can still ask.
    if (isBadAnswer(error)) return [];
    throw error;
  }
}

/** The model proposes a plan, and is shown what is wrong with it until it can run. */
export async function writePlan(run: Run, task: Task): Promise<Plan> {
  const tools = await (task.granted ? run.toolbox.resolve(task.granted) : run.toolbox.list());
  const names = tools.map(({ name }) => name);
  const roles = Object.entries(task.team ? teamOf(run, task.team).roles : {});
  const system = run.prompt(planPrompt, {
    tools: describeTools(tools),
    roles: listed(
      roles.map(([name, role]) => `${name}: ${firstSentence(role.instructions)}`),
      "Give each step one of these roles:",
    ),
  });
  const schema = draftSchema(
    names,
    roles.map(([name]) => name),
  );
  const finished = finishedSteps(task).map(({ id }) => id);
  const setting = { team: task.team, finished, offered: task.granted && names };
  const messages: ChatMessage[] = [{ role: "user", text: situationOf(run, task) }];

  let problems: string[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const request = { purpose: "task.plan", system, messages, schema };
    const draft = await ask(run, request, "reasoning");
    const outOfScope = [...new Set([...task.outOfScope, ...draft.outOfScope])];
    const steps = [...draft.steps, ...droppedReviews(run, task, draft.steps)];
    const { data: plan, error } = planSchema.safeParse({ outOfScope, steps });
    problems = plan ? await planProblems(run, plan, setting) : [z.prettifyError(error)];
    if (plan && problems.length === 0) return plan;
    await run.note(`The plan was sent back. ${problems.join(" ")}`);
    messages.push(
      { role: "assistant", text: JSON.stringify(draft) },
      { role: "user", text: listed(problems, "That plan cannot run. Write it again:") },
    );
  }
  throw new ServiceError(
    "invalid_plan",
    `The model wrote no plan that can run. ${problems.join(" ")}`,
    {
      fix: "Give a plan of your own, or set a stronger model as models.reasoning.",
    },
  );
}

function describeTools(tools: Tool[]): string {
  return listed(tools.map(({ name, manual }) => `${name}: ${firstSentence(manual.purpose)}`));
}

/** The limits guide a server that constrains its output. What comes back is checked as a plan. */
function draftSchema(tools: string[], roles: string[]) {
  const tool = tools.length > 0 ? z.string().meta({ enum: tools }) : z.string();
  const step = z.object({
    id: z.string().meta({ pattern: "^[a-z0-9_-]{1,24}$" }),
    do: z.string(),
    tools: z.array(tool).meta({ maxItems: tools.length }),
    needs: z.array(z.string()),
  });
  const role = z.string().meta({ enum: roles });
  const steps = z.array(roles.length > 0 ? step.extend({ role }) : step);
  return z.object({
    steps: steps.meta({ minItems: 1, maxItems: MOST_WRITTEN_STEPS }),
    outOfScope: z.array(z.string()).meta({ maxItems: 10 }),
  });
}

/** Nothing that a tool returned is shown, so no page has a say in which tools a step gets. */
function situationOf(run: Run, task: Task): string {
  const failed = ownSteps(task).filter(({ status }) => status === "failed");
  if (failed.length === 0) return describeTask(run, task);
  const unstarted = ownSteps(task).filter(
    ({ status, addedBy }) => status === "pending" && !addedBy,
  );
  return run.prompt(replanPrompt, {
    task: describeTask(run, task),
    finished: listed(finishedSteps(task).map((step) => `${step.id}: ${step.do}`)) || "None.",
    failed: listed(
      failed.map((step) => `${step.do} (${[...step.tools, step.error?.code].join(", ")})`),
    ),
    unstarted: listed(unstarted.map((step) => step.do)) || "None.",
  });
}

function firstSentence(text: string): string {
  return sentences(text)[0]?.text ?? text;
}
