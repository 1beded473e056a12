import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { openTestApp, runCli, type TestApp, type TestAppOptions } from "./app.js";

/** Gives the path of a new backup. */
export async function backUp({ dir }: Pick<TestApp, "dir">): Promise<string> {
  const { code, stdout, stderr } = await runCli(["--dir", dir, "backup"]);
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

interface Options extends TestAppOptions {
  /** The only record of what has happened since the backup. Default: both are there. */
  witness?: "the database" | "the erasure log";
}

/** Closes the app, restores the backup in its workspace, and opens that again. */
export async function restoreOver(app: TestApp, backup: string, options: Options = {}) {
  const { dir, store } = app;
  if (options.witness === "the database") rmSync(join(dir, ".rapport/erasures.jsonl"));
  if (options.witness === "the erasure log") {
    await store.write(async (tx) => {
      await tx.deleteFrom("replay_log").execute();
      await tx.deleteFrom("erasures").execute();
    });
  }
  await app.close();
  const { code, stdout, stderr } = await runCli(["--dir", dir, "restore", backup, "--yes"]);
  expect(code, stderr).toBe(0);
  return { ...(await openTestApp({ ...options, dir })), printed: stdout };
}
