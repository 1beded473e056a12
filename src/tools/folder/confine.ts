import { lstat, realpath } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { z } from "zod";
import { InputError } from "../../errors.js";

export const pathSchema = z
  .string()
  .max(500)
  .refine(isPlainPath, "should be a path inside the folder, with no .. and no hidden name");

/** No `..`, and no hidden name either: that is where `.env`, `.git` and `.rapport` are. */
function isPlainPath(path: string): boolean {
  if (isAbsolute(path) || /[\0\\]/.test(path)) return false;
  const names = namesIn(path);
  return names.length > 0 && !names.some((name) => name.startsWith("."));
}

function namesIn(path: string): string[] {
  return path.split("/").filter((name) => name !== "" && name !== ".");
}

/** Where a plain path is on disk. It may not exist yet, and no part of it may be a link. */
export async function confine(folder: string, path: string): Promise<string> {
  let reached = await realFolder(folder);
  for (const name of namesIn(path)) {
    reached = join(reached, name);
    const stats = await lstat(reached).catch(() => undefined);
    if (stats?.isSymbolicLink()) {
      throw new InputError("outside_folder", `${path} goes through a link, which is not followed.`);
    }
  }
  return reached;
}

export function realFolder(folder: string): Promise<string> {
  return realpath(folder).catch((cause) => {
    throw new InputError("folder_missing", `The folder ${folder} cannot be opened.`, {
      fix: "Create it, or change tools.folder in rapport.yaml.",
      cause,
    });
  });
}
