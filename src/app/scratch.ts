import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, type AppOptions, openApp } from "../app.js";
import { reportOf } from "../errors.js";
import { createRuntime } from "../runtime.js";
import { openCustomers } from "../store/index.js";
import { withExistingStore } from "../store/maintenance/index.js";
import { hasVersions, withConsoleEdits } from "../versions/index.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import { openWorkspace, storeOptionsOf } from "./workspace.js";

/** The workspace's settings on an empty, temporary database, so that the team's own is untouched. */
export async function withScratchApp<T>(
  options: AppOptions,
  work: (app: App) => Promise<T>,
): Promise<T> {
  const settingsFiles = options.settingsFiles ?? (await filesToTest(options));
  const scratchDir = await mkdtemp(join(tmpdir(), "rapport-"));
  try {
    const app = await openApp({ ...options, scratchDir, settingsFiles });
    return await work(app).finally(() => app.close());
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}

/** The folder's files with what the console has published, since that is what customers would get. */
async function filesToTest(options: AppOptions): Promise<WorkspaceFiles> {
  const workspace = await openWorkspace(options.dir, options.env);
  const files = await workspace.readFiles();
  const storeOptions = storeOptionsOf(workspace, createRuntime(options.runtime));
  try {
    return await withExistingStore(storeOptions, async (store) => {
      if (!(await hasVersions(store))) return files;
      const customers = await openCustomers({ ...storeOptions, store });
      return withConsoleEdits({ ...storeOptions, store, customers, dir: workspace.dir }, files);
    });
  } catch (error) {
    const { code, message } = reportOf(error);
    if (code !== "no_data")
      options.onNotice?.(`What the console has published is left out: ${message}`);
    return files;
  }
}
