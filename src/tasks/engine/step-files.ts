import { posix } from "node:path";
import { z } from "zod";
import { type Observation, writtenBy } from "../../tools/index.js";
import { filesPrompt } from "../prompts.js";
import type { Attempt, Run } from "../types.js";
import { ask } from "./ask.js";
import { paragraphs } from "./brief.js";

const FILE_NAME = /[\p{L}\p{N}_-]+\.[a-z][a-z\d]{1,4}(?![\w.]*\w)/gu;
const ADDRESS = /\S+@\S+|https?:\/\/\S+/g;
const FILE_WRITERS = ["write_file", "write_report", "make_chart", "make_image", "make_speech"];

const declarationSchema = z.object({ written: z.array(z.string()), missing: z.array(z.string()) });

/** A file that was written to the team's folder also becomes one of the task's. */
export async function keepWritten(run: Run, key: string, observation: Observation): Promise<void> {
  const written = writtenBy(observation);
  if (!written) return;
  const { path, text: content, diff } = written;
  await run.files.write({ run: run.id, name: key }, { path, content, diff });
}

/**
 * The files that a step's result claims or owes, and that no call wrote. The model declares them,
 * and is asked only where a file is in question.
 */
export async function unwrittenFiles(
  run: Run,
  { step }: Attempt,
  result: string,
  observations: Observation[],
): Promise<string[]> {
  const files = (await run.files.list(run.id)).map(({ path }) => posix.basename(path));
  // A command or the team's own tool may have written it somewhere else.
  const effects = await run.runs.ledger.list({ run: run.id, status: "done" });
  const elsewhere = effects
    .filter(({ action }) => action !== "write_file" && action !== "send_email")
    .map(({ args, result }) => JSON.stringify([args, result]));
  const isWritten = (name: string) =>
    namesIn(name).length === 0
      ? files.length + elsewhere.length > 0
      : files.includes(posix.basename(name)) ||
        elsewhere.some((call) => call.includes(posix.basename(name)));

  const worked = observations.filter(({ result }) => result.ok);
  const used = JSON.stringify(worked.map(({ args }) => args));
  const named = [...namesIn(result), ...namesIn(step.do).filter((name) => !used.includes(name))];
  const hasIdleWriter = step.tools.some(
    (name) => FILE_WRITERS.includes(name) && !worked.some(({ tool }) => tool === name),
  );
  if (named.every(isWritten) && !hasIdleWriter) return [];

  const { written, missing } = await ask(run, {
    purpose: "task.files",
    system: run.prompt(filesPrompt, {}),
    messages: [{ role: "user", text: paragraphs(`Step: ${step.do}`, `Result:\n${result}`) }],
    schema: declarationSchema,
  });
  // What a person refused is not owed, but must not be claimed either.
  const owed = (await hasRefusal(run)) ? [] : missing;
  return [...written, ...owed].filter((name) => !isWritten(name));
}

async function hasRefusal({ runs, id }: Run): Promise<boolean> {
  return (await runs.approvals.list({ run: id, status: "refused" })).length > 0;
}

function namesIn(text: string): string[] {
  return text.replace(ADDRESS, " ").match(FILE_NAME) ?? [];
}
