// Benchmarks run what `npm run build` made, as users do: tsx slows down the source that it loads.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const DIST = resolve(process.env.RAPPORT_DIST ?? join(import.meta.dirname, "../../dist"));

export const CLI = join(DIST, "cli/main.js");

if (!existsSync(CLI)) throw new Error(`There is no ${CLI}. Run \`npm run build\` first.`);

/** A module of the build. Give it the type of its source. */
export function built<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(DIST, path)).href);
}
