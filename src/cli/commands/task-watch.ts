import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { type Command, InvalidArgumentError } from "commander";
import { stringify } from "yaml";
import type { App } from "../../app.js";
import { InputError } from "../../errors.js";
import type { Approval } from "../../runs/index.js";
import {
  type Limits,
  openQuestions,
  planOf,
  type Task,
  type TaskEvent,
} from "../../tasks/index.js";
import { truncateTokens } from "../../text/index.js";
import { dataDirOf } from "../../workspace/index.js";
import { type Cli, EXIT } from "../cli.js";
import { forceOption, type Overwriting, saveFile } from "../save-file.js";
import { syncDocuments } from "../sync-documents.js";

const NOTHING_FOUND = ["no_results", "no_facts"];

export interface WatchOptions extends Limits, Overwriting {
  json?: true;
  out?: string;
}

function positive(written: string): number {
  if (Number(written) > 0 && Number.isFinite(Number(written))) return Number(written);
  throw new InvalidArgumentError("Give a number above 0.");
}

export function withWatchOptions(command: Command): Command {
  return command
    .option("--steps <n>", "the most model calls", positive)
    .option("--tokens <n>", "the most tokens", positive)
    .option("--cost <amount>", "the most money", positive)
    .option("--minutes <n>", "the most working time", positive)
    .option("--out <folder>", "where its files go (default: .rapport/tasks/ID)")
    .addOption(forceOption())
    .option("--json", "print the whole task as JSON");
}

export function limitsIn({ steps, tokens, cost, minutes }: WatchOptions): Limits {
  return { steps, tokens, cost, minutes };
}

/** Works on the task with its events in view, then prints where it stands. */
export async function watchTask(cli: Cli, id: string, options: WatchOptions = {}): Promise<void> {
  const app = await cli.app();
  cli.notice(`Task ${id}`);
  await syncDocuments(cli, app);
  let task = await runInView(cli, app, id);
  while (task.status === "waiting" && cli.terminal.stdin.isTTY && openQuestions(task).length > 0) {
    await app.tasks.answer(id, await askInTerminal(cli, task));
    task = await runInView(cli, app, id);
  }
  await saveFiles(cli, id, options);
  await printTask(cli, task, options);
  if (task.status === "done") return;
  const isFailure = task.status === "failed" && !NOTHING_FOUND.includes(task.error?.code ?? "");
  cli.exitWith(isFailure ? EXIT.failed : EXIT.found);
}

async function runInView(cli: Cli, { tasks }: App, id: string): Promise<Task> {
  const after = (await tasks.events(id)).at(-1)?.offset ?? 0;
  const stopped = new AbortController();
  const show = async (): Promise<void> => {
    for await (const event of tasks.follow(id, after, stopped.signal))
      cli.notice(describeEvent(event));
  };
  const pause = (): void => void tasks.pause(id).catch((error) => cli.fail(error));
  process.once("SIGINT", pause);
  const running = tasks.run(id).finally(() => {
    process.off("SIGINT", pause);
    stopped.abort();
  });
  const [task] = await Promise.all([running, show()]);
  return task;
}

export function describeEvent({ step, type, tool, args, text, error }: TaskEvent): string {
  const said = type === "call" ? `${tool} ${JSON.stringify(args)}` : text;
  const line = truncateTokens(said.replace(/\s+/g, " "), type === "result" ? 40 : 100);
  const kind = type === "note" ? "" : `${error ?? type}: `;
  return `  ${step ? `[${step}] ` : ""}${kind}${line}`;
}

async function askInTerminal({ terminal }: Cli, task: Task): Promise<Record<string, string>> {
  const lines = createInterface({ input: terminal.stdin, output: terminal.stderr });
  const answers: Record<string, string> = {};
  try {
    for (const { id, question } of openQuestions(task)) {
      const answer = await lines.question(`${question.replace(/\p{Cc}/gu, " ")}\n> `);
      answers[id] = answer.trim() || "No preference.";
    }
  } finally {
    lines.close();
  }
  return answers;
}

/** In a folder of the user's, a file with other content is replaced only on request. */
export async function saveFiles(cli: Cli, id: string, { out, force }: WatchOptions): Promise<void> {
  const { tasks, dir } = await cli.app();
  for (const { path } of await tasks.files.list(id)) {
    const target = join(out ?? join(dataDirOf(dir), "tasks", id), path);
    const { bytes } = await tasks.files.read(id, path);
    const present = await readFile(target).catch(() => undefined);
    if (out && !force && present && !present.equals(bytes)) {
      const fix = `Save it with \`rapport task show ${id} --out FOLDER\`; --force replaces files.`;
      cli.fail(new InputError("file_exists", `${target} already exists, and was kept.`, { fix }));
      continue;
    }
    await mkdir(dirname(target), { recursive: true });
    await saveFile(target, bytes, { force: true });
    cli.notice(`Wrote ${target}`);
  }
}

export async function printTask(cli: Cli, task: Task, { json }: WatchOptions): Promise<void> {
  if (json) cli.printJson(task);
  else if (task.status === "review") cli.print(stringify(planOf(task)).trimEnd());
  else if (task.result) cli.print(task.result.trimEnd());

  if (task.unsupported.length > 0) {
    cli.notice(`Check these figures, which no tool gave: ${task.unsupported.join(", ")}`);
  }
  for (const step of task.steps.filter(({ status }) => status === "refused")) {
    cli.notice(`Step ${step.id}: refused. A person refused its call, so that was not done.`);
  }
  const { steps, tokens, cost, ms } = task.spent;
  const money = cost > 0 ? `, cost ${cost.toFixed(4)}` : "";
  cli.notice(
    `Status: ${task.status} (${steps} model calls, ${tokens} tokens${money}, ${Math.round(ms / 1000)} s)`,
  );
  for (const line of await whatNext(await cli.app(), task)) cli.notice(line);
}

/** A call that writes a file, as the file's text or as its changes. */
export async function describeWrite(
  toolbox: App["toolbox"],
  call: Pick<Approval, "action" | "args">,
): Promise<string | undefined> {
  // A path that cannot be written is shown as a plain call, and fails once it is approved.
  const change = await toolbox.fileChangeOf(call).catch(() => undefined);
  if (!change) return undefined;
  const { path, text, replaces, diff } = change;
  const lines = (diff === "" ? "No change." : (diff ?? text)).trimEnd().split(/\r?\n/);
  const shown = [`${path} (${replaces ? "replaces the file" : "a new file"})`, ...lines];
  // A control character could hide a line from the person who approves it.
  return shown.map((line) => line.replace(/(?!\t)\p{Cc}/gu, "\ufffd")).join("\n  │ ");
}

async function whatNext({ runs, toolbox }: App, task: Task): Promise<string[]> {
  const resume = `rapport task resume ${task.id}`;
  switch (task.status) {
    case "review":
      return [`To run this plan: ${resume}. To run your edit of it, add --plan FILE.`];
    case "paused":
      return [`To go on: ${resume}`];
    case "partial":
      return [
        `${task.error?.message} The result is partial. To go on, give a larger limit to: ${resume}`,
      ];
    case "failed":
      return [`Error: ${task.error?.message}`];
    case "waiting": {
      const questions = openQuestions(task).map(({ question }) => `Question: ${question}`);
      const approvals = await runs.approvals.list({ run: task.id, status: "pending" });
      const calls = await Promise.all(
        approvals.map(async (call) => [
          `Waiting for approval: ${call.action} ${(await describeWrite(toolbox, call)) ?? JSON.stringify(call.args)}`,
          `To decide: rapport approvals approve ${call.id} (or refuse)`,
        ]),
      );
      const isUnsure = task.steps.some(({ wait }) => wait?.kind === "unknown_outcome");
      return [
        ...questions,
        ...(questions.length > 0
          ? [`To answer, in order: rapport task answer ${task.id} "…"`]
          : []),
        ...calls.flat(),
        ...(isUnsure ? ["A call may or may not have happened. See: rapport approvals"] : []),
      ];
    }
    default:
      return [];
  }
}
