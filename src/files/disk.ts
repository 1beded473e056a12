import { access, constants, readFile, stat } from "node:fs/promises";
import { InputError } from "../errors.js";
import { checkSize, limits } from "./limits.js";
import { unreadablePath } from "./problems.js";

/** Refuses, before a byte is read, what is missing, forbidden, not a file or too large. */
export async function checkFile(path: string, maxBytes: number): Promise<void> {
  const [stats] = await Promise.all([stat(path), access(path, constants.R_OK)]).catch((error) => {
    throw unreadablePath(path, error);
  });
  if (!stats.isFile()) {
    throw new InputError("file_unreadable", `${path} is not a regular file.`, {
      fix: "Name a file, not a folder or a device.",
    });
  }
  checkSize(path, stats.size, maxBytes);
}

/** The bytes of a document, within the size limit. */
export async function readFileBytes(path: string): Promise<Buffer> {
  await checkFile(path, limits.documentBytes);
  return readFile(path);
}
