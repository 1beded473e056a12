import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { constants, copyFile, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { messageOf } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";
import { confine } from "./confine.js";

const VERSIONS = ".versions";

/** Writes all of the text or none. Returns where the file that it replaced is now kept. */
export async function writeKeepingVersion(
  folder: string,
  path: string,
  text: string,
): Promise<string | undefined> {
  const file = await confine(folder, path);
  const draft = join(dirname(file), `.${randomUUID()}`);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, text, { flag: "wx", flush: true });
    const exists = existsSync(file);
    const kept = exists ? await keepVersion(folder, path, file) : undefined;
    await rename(draft, file);
    return kept;
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    throw new NotPerformedError("not_written", `${path} was not written (${messageOf(cause)}).`);
  }
}

async function keepVersion(folder: string, path: string, file: string): Promise<string> {
  const shelf = await confine(folder, `${VERSIONS}/${path}`);
  await mkdir(shelf, { recursive: true });
  const numbers = (await readdir(shelf)).map((name) => Number.parseInt(name, 10) || 0);
  const name = `${Math.max(0, ...numbers) + 1}${extname(path)}`;
  await copyFile(file, join(shelf, name), constants.COPYFILE_EXCL);
  return `${VERSIONS}/${path}/${name}`;
}
