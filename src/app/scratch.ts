import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, type AppOptions, openApp } from "../app.js";

/** The workspace's settings on an empty, temporary database, so that the team's own is untouched. */
export async function withScratchApp<T>(
  options: AppOptions,
  work: (app: App) => Promise<T>,
): Promise<T> {
  const scratchDir = await mkdtemp(join(tmpdir(), "rapport-"));
  try {
    const app = await openApp({ ...options, scratchDir });
    return await work(app).finally(() => app.close());
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}
