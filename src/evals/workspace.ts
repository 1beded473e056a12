import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type App, type AppOptions, openApp } from "../app.js";

/** Opens a temporary workspace of these files. Closing it deletes it. */
export async function openOwnWorkspace(
  files: Record<string, string>,
  options: Omit<AppOptions, "dir">,
): Promise<App> {
  const dir = await mkdtemp(join(tmpdir(), "rapport-"));
  const remove = (): Promise<void> => rm(dir, { recursive: true, force: true });
  try {
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), content);
    }
    const app = await openApp({ ...options, dir, scratchDir: join(dir, ".rapport") });
    return { ...app, close: () => app.close().finally(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}
