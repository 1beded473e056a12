import { resolve } from "node:path";
import type { Command } from "commander";
import { openWorkspace, storeOptionsOf } from "../../app/workspace.js";
import { InputError } from "../../errors.js";
import { createRuntime } from "../../runtime.js";
import { type Cli, EXIT } from "../cli.js";
import { restoreReport } from "./restore-report.js";

export function dataCommands(program: Command, cli: Cli): void {
  program
    .command("backup")
    .description("Write a verified copy of the database; servers may keep running")
    .argument("[path]", "a new file, or a folder (default: .rapport/backups/)")
    .action((path?: string) => backUp(cli, path));

  program
    .command("restore")
    .description(
      "Replace the database with a backup, and apply later erasures and revocations again",
    )
    .argument("<file>", "a file that `rapport backup` made")
    .option("--key-file <file>", "the key that the backup was made with, if it is not here")
    .option("--without-log", "go on though the erasure log is lost: what was erased comes back")
    .option("--yes", "confirm that the present data is to be replaced")
    .action((file: string, flags: RestoreFlags) => restore(cli, file, flags));

  const database = program.command("database").description("Move the database, or change its key");
  database
    .command("move")
    .description("Copy a SQLite workspace to an empty PostgreSQL database, and verify it")
    .argument("<url>", "postgres://user:password@host/database")
    .action((url: string) => move(cli, url));
  database
    .command("rotate-key")
    .description("Replace the workspace key, with RAPPORT_NEW_KEY if that is set")
    .action(() => rotateKey(cli));

  const jobs = program.command("jobs").description("See background work that failed");
  jobs
    .command("failed", { isDefault: true })
    .description("List the jobs that failed, and when each is tried again")
    .action(() => listFailedJobs(cli));
  jobs
    .command("retry")
    .description("Run a failed job again now")
    .argument("<id>", "from `rapport jobs failed`")
    .action((id: string) => retryJob(cli, id));
}

interface RestoreFlags {
  keyFile?: string;
  withoutLog?: boolean;
  yes?: boolean;
}

/** These commands must work on a database that the app would upgrade, or refuse to open. */
async function unopened(cli: Cli) {
  const { dir, env } = cli.appOptions();
  const workspace = await openWorkspace(dir, env);
  const options = { ...storeOptionsOf(workspace, createRuntime()), onProgress: cli.progress };
  return { keeping: await import("../../store/maintenance/index.js"), options, env: workspace.env };
}

const timeOf = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+/, "");

async function backUp(cli: Cli, destination?: string): Promise<void> {
  const { keeping, options } = await unopened(cli);
  const { path, bytes, tables, rows, keyLocation } = await keeping.backUp(options, destination);
  cli.notice(`Verified ${rows} rows in ${tables} tables (${(bytes / 1e6).toFixed(1)} MB).`);
  cli.notice(
    `The backup does not hold its key, and cannot be restored without it. The key is in ${keyLocation}: keep a copy somewhere else.`,
  );
  cli.print(resolve(path));
}

async function restore(
  cli: Cli,
  file: string,
  { keyFile, withoutLog, yes }: RestoreFlags,
): Promise<void> {
  if (!yes) {
    throw new InputError("not_confirmed", "A restore replaces all of this workspace's data.", {
      fix: "Stop its servers, and add --yes.",
    });
  }
  const { keeping, options } = await unopened(cli);
  const done = await keeping.restore({ ...options, backupKeyFile: keyFile, withoutLog }, file);
  if (done.replaced) cli.notice(`The data that it replaced is in ${done.replaced}.`);
  // Opening the workspace is what applies the later changes.
  const app = await cli.app();
  cli.print(`Restored ${done.rows} verified rows from the backup of ${timeOf(done.madeAt)}.`);
  for (const line of await restoreReport(app, done)) cli.print(line);
}

async function move(cli: Cli, url: string): Promise<void> {
  const { keeping, options } = await unopened(cli);
  const { rows, tables } = await keeping.moveToPostgres(options, url);
  cli.print(`Copied and verified ${rows} rows in ${tables} tables.`);
  cli.notice(
    "Now set `database.url` in rapport.yaml to that address. Other machines need this workspace's key as RAPPORT_KEY.",
  );
  cli.notice(
    "Then delete .rapport/rapport.db: it is unchanged, and later erasures will not reach it.",
  );
}

async function rotateKey(cli: Cli): Promise<void> {
  const { keeping, options, env } = await unopened(cli);
  const { customerKeys, retiredKeyFile } = await keeping.rotateKey(
    options,
    env.RAPPORT_NEW_KEY || undefined,
  );
  cli.print(`Changed the workspace key. Customers' keys wrapped again: ${customerKeys}.`);
  cli.notice(
    retiredKeyFile
      ? `The new key is in .rapport/key: keep a copy somewhere else. Earlier backups need the old one, now in ${retiredKeyFile}; delete it once they are gone.`
      : "Now set RAPPORT_KEY to the new key on every machine, and restart them. Earlier backups still need the old one.",
  );
}

async function listFailedJobs(cli: Cli): Promise<void> {
  const failed = await (await cli.app()).jobs.failed();
  if (failed.length === 0) cli.notice("No job has failed.");
  for (const { id, name, attempts, retryAt, error } of failed) {
    const next = retryAt === null ? "given up" : `next at ${timeOf(retryAt)}`;
    cli.print(`${id}  ${name}  attempt ${attempts}, ${next}\n  ${error}`);
    cli.exitWith(EXIT.found);
  }
}

async function retryJob(cli: Cli, id: string): Promise<void> {
  const { jobs } = await cli.app();
  await jobs.retry(id);
  await jobs.drain();
  const again = (await jobs.failed()).find((job) => job.id === id);
  cli.print(again ? `It failed again: ${again.error}` : "Done.");
  if (again) cli.exitWith(EXIT.failed);
}
