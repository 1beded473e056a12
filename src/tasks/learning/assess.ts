import { z } from "zod";
import { RapportError } from "../../errors.js";
import { containsQuote } from "../../evidence/index.js";
import { fold, truncateTokens } from "../../text/index.js";
import { ask } from "../engine/ask.js";
import { describeToday, listed, paragraphs } from "../engine/brief.js";
import { judgePrompt, reflectPrompt } from "../prompts.js";
import type { Score, Task, TaskEvent } from "../task.js";
import type { Run } from "../types.js";
import { callsIn, scoreProcess } from "./process.js";

const USUAL_RUBRIC = "It does all that the goal asks, and is specific.";
const MOST_CALLS_SHOWN = 30;

type Outcome = Pick<Score, "outcome" | "judgedBy" | "reason">;

const verdictSchema = z.object({
  reason: z.string().meta({ maxLength: 500 }),
  grade: z.literal([1, 2, 3, 4, 5]),
});
const lessonsSchema = z.object({
  lessons: z.array(z.string().meta({ maxLength: 200 })).meta({ maxItems: 2 }),
});

/** Scores a run that has ended, and learns from it once. */
export async function assess(run: Run, task: Task, events: TaskEvent[]): Promise<Score> {
  const place = { run: task.id, name: `score.${events.at(-1)?.offset ?? 0}.${task.status}` };
  const stored = (await run.runs.steps.list(task.id)).find(({ name }) => name === place.name);
  if (stored) return stored.result as Score;

  const unjudged = { outcome: null, judgedBy: null, reason: "No model judged it." };
  const outcome = (await optional(run, () => judge(run, task))) ?? unjudged;
  const score = { ...scoreProcess(task, events), ...outcome };
  const lessons = (await optional(run, () => reflect(run, task, score, events))) ?? [];
  await run.change(async (_, tx) => {
    const given = task.lessons.map(({ id }) => id);
    const isVerdict = task.status !== "partial";
    if (isVerdict && score.outcome !== null) await run.lessons.reweigh(tx, given, score.outcome);
    await run.lessons.add(tx, task.goal, lessons);
    await run.runs.steps.save(tx, place, score);
  });
  return score;
}

/** A result is not lost because the model or the budget gave out afterwards. */
async function optional<T>(run: Run, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    run.signal.throwIfAborted();
    if (error instanceof RapportError) return undefined;
    throw error;
  }
}

async function judge(run: Run, task: Task): Promise<Outcome | undefined> {
  const { result = "", reference, rubric, error } = task;
  // An outage says nothing of the work, or of the lessons that it was given.
  if (error?.code.endsWith("_unavailable")) return undefined;
  if (task.status === "failed") {
    return { outcome: 0, judgedBy: "failure", reason: error?.message ?? "" };
  }
  if (reference) {
    const comparable = (text: string) => fold(text).replace(/(?<=\d),(?=\d{3})/g, "");
    const missing = reference.filter(
      (part) => !containsQuote(comparable(result), comparable(part)),
    );
    const reason =
      missing.length > 0 ? `It lacks: ${missing.join(", ")}.` : "It holds the reference.";
    return { outcome: 1 - missing.length / reference.length, judgedBy: "reference", reason };
  }
  if (!rubric && !run.settings().learn) return undefined;
  const { readTokens } = run.settings();
  const refused = await run.runs.approvals.list({ run: task.id, status: "refused" });
  const text = paragraphs(
    `Goal: ${task.goal}`,
    describeToday(run),
    `Result:\n${truncateTokens(result, readTokens)}`,
    await describeFiles(run, readTokens),
    listed(
      refused.map(({ action }) => action),
      "A person refused:",
    ),
  );
  const request = {
    purpose: "task.judge",
    system: run.prompt(judgePrompt, { rubric: rubric ?? USUAL_RUBRIC }),
    messages: [{ role: "user" as const, text }],
    schema: verdictSchema,
  };
  const { grade, reason } = await ask(run, request, "reasoning");
  return { outcome: (grade - 1) / 4, judgedBy: "rubric", reason };
}

/** The text files share the room. A page that has its Markdown beside it is only named. */
async function describeFiles({ files, id }: Run, tokens: number): Promise<string> {
  const all = await files.list(id);
  const texts = all.filter(
    ({ path, mediaType }) =>
      /^text\/|json$/.test(mediaType) &&
      !(path.endsWith(".html") && all.some((other) => other.path === path.replace(/html$/, "md"))),
  );
  const described = all.map(async (file) => {
    if (!texts.includes(file)) return `File ${file.path} (${file.mediaType}, ${file.size} bytes)`;
    const whole = Buffer.from((await files.read(id, file.path)).bytes).toString();
    const shown = truncateTokens(whole, tokens / texts.length);
    return `File ${file.path}${shown === whole ? "" : " (its opening)"}:\n${shown}`;
  });
  return paragraphs(...(await Promise.all(described))) || "It wrote no file.";
}

/** The model sees tools' names, error codes and counts only, so it has no customer data to keep. */
async function reflect(run: Run, task: Task, score: Score, events: TaskEvent[]): Promise<string[]> {
  const isAllCode = task.steps.every(({ routine }) => routine);
  if (!run.settings().learn || score.calls === 0 || isAllCode) return [];
  const calls = callsIn(events)
    .slice(0, MOST_CALLS_SHOWN)
    .map(({ tool, error }) => {
      if (error === "unknown_tool") return "a tool that the step did not have";
      return `${tool}: ${error ?? "worked"}`;
    });
  const { repeatedCalls, retries, wastedSteps, outcome } = score;
  const counts = JSON.stringify({ repeatedCalls, retries, wastedSteps, outcome });
  const { lessons } = await ask(run, {
    purpose: "task.reflect",
    system: run.prompt(reflectPrompt, {}),
    messages: [{ role: "user", text: paragraphs(listed(calls, "Calls, in order:"), counts) }],
    schema: lessonsSchema,
  });
  return lessons.slice(0, 2);
}
