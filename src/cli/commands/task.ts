import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { stringify } from "yaml";
import { InputError } from "../../errors.js";
import { decodeText, readFileBytes } from "../../files/index.js";
import { hasRefusal, openQuestions, type Plan, planOf, planSchema } from "../../tasks/index.js";
import { parseYaml } from "../../workspace/index.js";
import type { Cli } from "../cli.js";
import { forceOption } from "../save-file.js";
import {
  describeEvent,
  limitsIn,
  printTask,
  saveFiles,
  type WatchOptions,
  watchTask,
  withWatchOptions,
} from "./task-watch.js";

interface RunOptions extends WatchOptions {
  plan?: string;
  team?: string;
  review?: true;
  questions: boolean;
  rubric?: string;
  reference?: string[];
}

export function taskCommands(program: Command, cli: Cli): void {
  const group = program.command("task").description("Plan and carry out longer work with tools");
  runningCommands(group, cli);
  readingCommands(group, cli);
  learningCommands(group, cli);
}

function runningCommands(group: Command, cli: Cli): void {
  withWatchOptions(group.command("run <goal>"))
    .description("Clarify, plan and carry out a goal")
    .option("--plan <file or name>", "a YAML file or a saved plan, in place of a new plan")
    .option("--team <name>", "site, or a team in teams/")
    .option("--review", "print the plan and wait")
    .option("--no-questions", "never ask")
    .option("--rubric <text>", "what a model judges the outcome by")
    .option("--reference <text...>", "what the result must hold")
    .action(async (goal: string, options: RunOptions) => {
      const { plan, team, review, questions: clarify, rubric, reference } = options;
      const isFile = plan !== undefined && (/[./\\]/.test(plan) || existsSync(plan));
      const planned = isFile ? { plan: await readPlan(plan) } : { savedPlan: plan };
      const request = { goal, team, review, clarify, rubric, reference, limits: limitsIn(options) };
      const { id } = await (await cli.app()).tasks.start({ ...request, ...planned });
      await watchTask(cli, id, options);
    });

  withWatchOptions(group.command("resume <id>"))
    .description("Go on after a review, a pause, a crash, a failure or a spent budget")
    .option("--plan <file>", "your edit of the plan under review")
    .action(async (id: string, options: WatchOptions & { plan?: string }) => {
      const { tasks } = await cli.app();
      if (options.plan) await tasks.editPlan(id, await readPlan(options.plan));
      await tasks.resume(id, limitsIn(options));
      await watchTask(cli, id, options);
    });

  group
    .command("answer <id> <answers...>")
    .description("Answer the task's open questions, in order, and go on")
    .action(async (id: string, answers: string[]) => {
      const { tasks } = await cli.app();
      const open = openQuestions(await tasks.get(id));
      if (answers.length > open.length) {
        const problem = `There are more answers (${answers.length}) than open questions (${open.length}).`;
        throw new InputError("too_many_answers", problem, { fix: "Put each answer in quotes." });
      }
      await tasks.answer(
        id,
        Object.fromEntries(answers.map((answer, at) => [open[at]?.id, answer])),
      );
      await watchTask(cli, id);
    });

  const stops = {
    pause: "Stop a task until it is resumed",
    cancel: "End a task for good",
  } as const;
  for (const verb of ["pause", "cancel"] as const) {
    group
      .command(`${verb} <id>`)
      .description(stops[verb])
      .action(async (id: string) => {
        cli.notice(`The task is ${(await (await cli.app()).tasks[verb](id)).status}.`);
      });
  }

  group
    .command("delete <id>")
    .description("Delete a task that has ended, with its events, files and conclusions")
    .action(async (id: string) => (await cli.app()).tasks.remove(id));
}

function readingCommands(group: Command, cli: Cli): void {
  group
    .command("list")
    .description("List the newest tasks")
    .action(async () => {
      for (const task of await (await cli.app()).tasks.list()) {
        const { id, status, queued, goal } = task;
        const marks = `${queued ? "[queued] " : ""}${hasRefusal(task) ? "[call refused] " : ""}`;
        cli.print(`${id}  ${status.padEnd(9)}  ${marks}${goal.replace(/\s+/g, " ").slice(0, 80)}`);
      }
    });

  group
    .command("show <id>")
    .description("Show what a task did, and its result")
    .option("--out <folder>", "save its files there")
    .addOption(forceOption())
    .option("--json", "print the whole task as JSON")
    .action(async (id: string, options: WatchOptions) => {
      const { tasks } = await cli.app();
      const task = await tasks.get(id);
      for (const event of await tasks.events(id)) cli.notice(describeEvent(event));
      if (options.out) await saveFiles(cli, id, options);
      await printTask(cli, task, options);
    });

  group
    .command("plan <id>")
    .description("Print a task's plan as YAML")
    .option("--save <name>", "also keep it, for task run --plan NAME")
    .action(async (id: string, { save }: { save?: string }) => {
      const { tasks } = await cli.app();
      if (save !== undefined) await tasks.savePlan(id, save);
      cli.print(stringify(planOf(await tasks.get(id))).trimEnd());
    });

  group
    .command("page <id>")
    .description("Print a stored page that a report cites")
    .action(async (id: string) => {
      const { url, fetchedAt, text } = await (await cli.app()).tasks.page(id);
      cli.print(`${url}, stored ${new Date(fetchedAt).toISOString()}\n\n${text}`);
    });
}

function learningCommands(group: Command, cli: Cli): void {
  group
    .command("lessons")
    .description("List what was learnt, with its weight")
    .action(async () => {
      for (const { weight, uses, retired, text } of await (await cli.app()).tasks.lessons()) {
        cli.print(`${weight.toFixed(2)}  used ${uses}  ${retired ? "(retired) " : ""}${text}`);
      }
    });

  group
    .command("misuse")
    .description("Show how calls of each tool have failed, to guide its manual")
    .action(async () => {
      for (const { tool, calls, failed, errors } of await (await cli.app()).tasks.toolReport()) {
        cli.print(`${tool}: ${failed} of ${calls} calls failed`);
        for (const { code, count, args, message } of errors) {
          cli.print(`  ${count} × ${code}, such as ${JSON.stringify(args)}\n    ${message}`);
        }
      }
    });

  group
    .command("export")
    .description("Print scored runs as JSON Lines, for fine-tuning")
    .option("--least <outcome>", "only runs with at least this outcome, 0 to 1", share)
    .action(async ({ least }: { least?: number }) => {
      for await (const run of (await cli.app()).tasks.export(least)) cli.printJson(run);
    });
}

function share(written: string): number {
  if (Number(written) >= 0 && Number(written) <= 1) return Number(written);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

async function readPlan(path: string): Promise<Plan> {
  const { text } = await decodeText(await readFileBytes(path));
  return parseYaml(planSchema, text, path);
}
