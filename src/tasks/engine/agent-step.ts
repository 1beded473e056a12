import { BudgetError } from "../../models/index.js";
import { askUserTool, type LoopEvent, type Observation } from "../../tools/index.js";
import { stepPrompt } from "../prompts.js";
import type { NewEvent } from "../task.js";
import { repairsAfter } from "../teams/repairs.js";
import { roleOf } from "../teams/team.js";
import { teamTools } from "../teams/team-tools.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { describeResults, describeTask, listed, paragraphs } from "./brief.js";

export const WORK_JOB = "tasks.work";

/** A step that a model does, in the reason, act, observe loop. */
export async function runAgentStep(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task, step, place } = attempt;
  const role = roleOf(run, attempt);
  const named = await run.toolbox.resolve([...step.tools, ...(role?.tools ?? [])]);
  const outcome = await run.toolbox.loop({
    place,
    model: run.models.requireChat("chat", "tasks"),
    purpose: "task.step",
    instructions: run.prompt(stepPrompt, {
      role: role?.instructions ?? "",
      task: describeTask(task),
    }),
    messages: [{ role: "user", text: await assignmentOf(run, attempt) }],
    tools: [
      ...named,
      ...teamTools(run, attempt, runAgentStep),
      ...(task.clarify ? [askUserTool((id) => answerTo(run, id))] : []),
    ],
    toolFirst: named.length > 0,
    budget: run.budget,
    signal: run.signal,
    resume: { job: WORK_JOB, payload: { task: task.id } },
    observe: (event) => run.record({ step: step.id, ...eventOf(event) }, event.key),
  });

  if (outcome.status === "waiting") return { status: "waiting", wait: outcome.wait };
  if (outcome.status === "stopped") {
    if (outcome.reason !== "budget") return failed(outcome.reason, outcome.message);
    run.budget.signal.throwIfAborted();
    run.budget.check();
    throw new BudgetError("steps");
  }
  const last = outcome.observations.at(-1);
  if (last && outcome.observations.every(isFailure)) {
    return failed("tools_failed", `No tool call worked. The last said: ${last.result.text}`);
  }
  return repairsAfter(run, attempt, outcome);
}

function failed(code: string, message: string): StepOutcome {
  return { status: "failed", error: { code, message } };
}

/** A refusal is a decision, and trying again would not respect it. */
function isFailure({ result }: Observation): boolean {
  return !result.ok && result.error?.code !== "refused";
}

async function answerTo(run: Run, id: string): Promise<string | undefined> {
  const { questions } = await run.records.get(run.id);
  return questions.find((question) => question.id === id)?.answer;
}

async function assignmentOf(run: Run, { task, step }: Attempt): Promise<string> {
  const files = step.role ? await run.files.list(task.id) : [];
  // A retry or a new plan starts from nothing, and must not send the same message again.
  const isRedone = step.attempt > 1 || task.replans > 0;
  const effects = isRedone ? await run.runs.ledger.list({ run: task.id, status: "done" }) : [];
  return paragraphs(
    describeResults(task.steps.filter(({ id }) => step.needs.includes(id))),
    listed(
      files.map(({ path, version }) => `${path} (version ${version})`),
      "Shared files:",
    ),
    listed(
      effects.map(({ action, args }) => `${action} ${JSON.stringify(args)}`),
      "Already done, and not to be done again:",
    ),
    step.error && `The last try failed: ${step.error.message}`,
    `Your step: ${step.do}`,
  );
}

function eventOf(event: LoopEvent): NewEvent {
  if (event.type === "thought") return { type: "thought", text: event.text };
  const { type, tool, args } = event;
  if (event.type === "call") return { type, tool, args, text: "" };
  return { type, tool, args, text: event.result.text, error: event.result.error?.code };
}
