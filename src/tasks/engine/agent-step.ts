import { splitWorking } from "../../evidence/index.js";
import { BudgetError } from "../../models/index.js";
import { askUserTool, type LoopEvent, type Observation } from "../../tools/index.js";
import { stepPrompt } from "../prompts.js";
import type { NewEvent } from "../task.js";
import { repairsAfter } from "../teams/repairs.js";
import { roleOf } from "../teams/team.js";
import { teamTools } from "../teams/team-tools.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { LONG_ANSWER_TOKENS } from "./ask.js";
import { describeResults, describeTask, listed, paragraphs } from "./brief.js";
import { createReview } from "./review.js";
import { keepWritten } from "./step-files.js";

export const WORK_JOB = "tasks.work";
/** Model calls in one try of a step. */
const MOST_TURNS = 30;

/** A step that a model does, in the reason, act, observe loop. */
export async function runAgentStep(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task, step, place } = attempt;
  const role = roleOf(run, attempt);
  const named = await run.toolbox.resolve([...step.tools, ...(role?.tools ?? [])]);
  const { review, faults } = createReview(run, attempt);
  const outcome = await run.toolbox.loop({
    place,
    model: run.models.requireChat("chat", "tasks"),
    purpose: "task.step",
    instructions: run.prompt(stepPrompt, {
      role: role?.instructions ?? "",
      task: describeTask(run, task),
    }),
    messages: [{ role: "user", text: await assignmentOf(run, attempt) }],
    tools: [
      ...named,
      ...teamTools(run, attempt, runAgentStep),
      ...(task.clarify ? [askUserTool((id) => answerTo(run, id))] : []),
    ],
    toolFirst: named.length > 0,
    maxTurns: MOST_TURNS,
    maxOutputTokens: LONG_ANSWER_TOKENS,
    resultTokens: run.settings().readTokens,
    budget: run.budget,
    signal: run.signal,
    resume: { job: WORK_JOB, payload: { task: task.id } },
    review,
    async observe(event) {
      if (event.type === "result") await keepWritten(run, event.key, event);
      await run.record({ step: step.id, ...eventOf(event) }, event.key);
    },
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
  const { unwritten, unsupported } = faults;
  if (unwritten.length > 0) {
    return failed("file_not_written", `No call wrote ${unwritten.join(", ")}.`);
  }
  const { observations, truncated } = outcome;
  const text = paragraphs(splitWorking(outcome.text).text, truncated && "[The rest was cut off.]");
  const status = endsRefused(observations) ? "refused" : "done";
  return { status, unsupported, ...(await repairsAfter(run, attempt, { text, observations })) };
}

/** A person refused a call, and approved none of that tool after it. */
function endsRefused(observations: Observation[]): boolean {
  return observations.some(
    ({ tool, result }, index) =>
      result.error?.code === "refused" &&
      !observations.slice(index).some((later) => later.tool === tool && later.result.ok),
  );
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
  const files = await run.files.list(task.id);
  // A retry or a new plan starts from nothing, and must not send the same message again.
  const isRedone = step.attempt > 1 || task.replans > 0;
  const effects = isRedone ? await run.runs.ledger.list({ run: task.id, status: "done" }) : [];
  return paragraphs(
    describeResults(task.steps.filter(({ id }) => step.needs.includes(id))),
    listed(
      files.map(({ path, version }) => `${path} (version ${version})`),
      step.role ? "Shared files:" : "Files that this task has written:",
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
