import { existsSync } from "node:fs";
import { mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { InputError } from "../errors.js";

export interface Overwriting {
  force?: true;
}

export const forceOption = (): Option => new Option("--force", "replace a file that exists");

/** For a command to call before its work, so that none is done in vain. */
export function refuseToOverwrite(path: string, { force }: Overwriting): void {
  if (force || !existsSync(path)) return;
  throw new InputError("file_exists", `${path} already exists.`, {
    fix: "Name a new file, or add --force to replace it.",
  });
}

/** The file gets its name only once it is whole, so a failure leaves an earlier one as it was. */
export async function saveFile(
  path: string,
  content: Parameters<typeof writeFile>[1],
  flags: Overwriting,
): Promise<void> {
  refuseToOverwrite(path, flags);
  let folder: string | undefined;
  try {
    folder = await mkdtemp(join(dirname(path), ".unfinished-"));
    await writeFile(join(folder, "draft"), content);
    await rename(join(folder, "draft"), path);
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    throw new InputError("cannot_write", `${path} cannot be written (${code}).`, { cause });
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
