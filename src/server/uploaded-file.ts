import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { Context } from "hono";
import { InputError } from "../errors.js";

/** Lends the request's body to a reader of files, and removes it afterwards. */
export async function withUploadedFile<T>(
  http: Context,
  name: string,
  read: (path: string) => Promise<T>,
): Promise<T> {
  const bytes = new Uint8Array(await http.req.arrayBuffer());
  const folder = await mkdtemp(join(tmpdir(), "rapport-upload-"));
  const plainName = name.replace(/[^\p{L}\p{N} ._-]|^\.+/gu, "_").slice(-60);
  try {
    await writeFile(join(folder, plainName), bytes);
    return await read(join(folder, plainName));
  } catch (error) {
    // The caller knows the file by its name, not by where this machine put it.
    if (error instanceof InputError) error.message = error.message.replaceAll(folder + sep, "");
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
