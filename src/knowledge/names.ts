import { dirname, isAbsolute, relative, sep } from "node:path";

/** The path from `folder` to something inside it, with forward slashes. */
export function inside(folder: string, path: string): string | undefined {
  const steps = relative(folder, path);
  if (steps === ".." || steps.startsWith(`..${sep}`) || isAbsolute(steps)) return undefined;
  return steps.replaceAll(sep, "/");
}

/** A file in the workspace goes by its path from there, so that the workspace can move. */
export function nameOfPath(dir: string, path: string): string {
  return (inside(dir, path) ?? path) || ".";
}

/** The names of the folders that hold a file, the outermost first. */
export function foldersAbove(name: string): string[] {
  const folder = dirname(name);
  return folder === name ? [] : [...foldersAbove(folder), folder];
}
