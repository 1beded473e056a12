import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../../errors.js";
import type { Files } from "../types.js";

export async function zipOf(files: Files): Promise<Uint8Array<ArrayBuffer>> {
  const { zipSync } = await import("fflate");
  const entries = [...files].map(([path, content]) => [path, Buffer.from(content)]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

/** An earlier export may hold a piece that is now blocked, so nothing is ever written over one. */
export async function checkDestination(path: string): Promise<void> {
  if (!existsSync(path) || (await readdir(path).catch(() => undefined))?.length === 0) return;
  throw new InputError("export_exists", `${path} already exists.`, {
    fix: "Name a new or empty folder, or a new .zip file.",
  });
}

/** To a zip if the path ends so, and otherwise to a folder. */
export async function savePackage(files: Files, path: string): Promise<void> {
  await checkDestination(path);
  const written: Files = /\.zip$/i.test(path)
    ? new Map([[path, await zipOf(files)]])
    : new Map([...files].map(([inside, content]) => [join(path, inside), content]));
  try {
    for (const [file, content] of written) {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content);
    }
  } catch (cause) {
    throw new InputError("unwritable_folder", `Cannot write to ${path}: ${messageOf(cause)}`, {
      cause,
    });
  }
}
