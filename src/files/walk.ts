import { readdir, realpath, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { unreadablePath } from "./problems.js";

export interface FolderListing {
  /** Relative to the folder, with forward slashes, sorted. */
  files: string[];
  /** What could not be looked into. Its files may still exist, so do not treat them as deleted. */
  problems: { path: string; message: string }[];
}

/** Hidden files, Office's lock files, editors' backups, and what Windows and macOS leave behind. */
const CLUTTER = /^[.]|^~\$|~$|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;

/** Lists the files under a folder. Links are followed, and each folder is entered once. */
export async function walkFolder(root: string): Promise<FolderListing> {
  const listing: FolderListing = { files: [], problems: [] };
  const entered = new Set<string>();
  const links: string[] = [];

  async function enter(folder: string): Promise<void> {
    const real = await realpath(join(root, folder));
    if (entered.has(real)) return;
    entered.add(real);
    for (const entry of await readdir(real, { withFileTypes: true })) {
      if (CLUTTER.test(entry.name)) continue;
      const path = posix.join(folder, entry.name);
      if (entry.isSymbolicLink()) links.push(path);
      else if (entry.isFile()) listing.files.push(path);
      else await visit(path);
    }
  }

  async function visit(path: string): Promise<void> {
    try {
      const stats = await stat(join(root, path));
      if (stats.isDirectory()) await enter(path);
      else if (stats.isFile()) listing.files.push(path);
    } catch (error) {
      listing.problems.push({ path, message: unreadablePath(path, error).message });
    }
  }

  await enter("").catch((error) => {
    throw unreadablePath(root, error);
  });
  // Links go last, so that a folder is listed under its own name where it has one here.
  for (const link of links) await visit(link);
  listing.files.sort();
  return listing;
}
