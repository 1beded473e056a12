import { isDeepStrictEqual } from "node:util";
import type { WorkspaceFiles } from "../workspace/index.js";
import { mergeLines } from "./merge-lines.js";
import { isReadable, rewrite } from "./rewrite.js";
import type { Place, Side } from "./types.js";
import { fileNames, isRecord, isYaml, keysOf, readValue, valueAt } from "./values.js";

export interface Sides<T> {
  base: T;
  mine: T;
  theirs: T;
}

export interface Merged {
  files: WorkspaceFiles;
  /** In `files`, each has the value of the side that was to be kept. */
  conflicts: Place[];
}

/** Merges setting by setting what two sides have changed since their last common version. */
export function merge(sides: Sides<WorkspaceFiles>, keep: Side = "mine"): Merged {
  const files = new Map<string, string>();
  const conflicts: Place[] = [];

  function mergeValue(place: Place, values: Sides<unknown>): unknown {
    const { base, mine, theirs } = values;
    if (isDeepStrictEqual(base, theirs) || isDeepStrictEqual(mine, theirs)) return mine;
    if (isDeepStrictEqual(base, mine)) return theirs;
    if (!isRecord(mine) || !isRecord(theirs) || isOneModel(place)) {
      conflicts.push(place);
      return values[keep];
    }
    const entries = keysOf(mine, theirs).map((key) => {
      const inner = mapSides(values, (value) => valueAt(value, [key]));
      return [key, mergeValue({ ...place, path: [...place.path, key] }, inner)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  function mergeFile(file: string, texts: Sides<string | undefined>): string | undefined {
    const { base, mine, theirs } = texts;
    if (base === theirs || mine === theirs) return mine;
    if (base === mine) return theirs;
    const values = mapSides(texts, (text) => readValue(file, text));
    const wanted = mergeValue({ file, path: [] }, values);
    return wanted === undefined ? undefined : textSaying(wanted, file, texts);
  }

  for (const file of fileNames(sides.mine, sides.theirs)) {
    const text = mergeFile(
      file,
      mapSides(sides, (side) => side.get(file)),
    );
    if (text !== undefined) files.set(file, text);
  }
  return { files, conflicts };
}

function textSaying(wanted: unknown, file: string, texts: Sides<string | undefined>): string {
  if (!isYaml(file)) return String(wanted);
  const { base = "", mine = base, theirs = base } = texts;
  // Merging the lines first brings both sides' comments along.
  const lines = mergeLines(base, mine, theirs);
  return rewrite(file, isReadable(file, lines) ? lines : mine, wanted);
}

/** Merged by parts, one side's key could be sent to the other side's address. */
function isOneModel({ file, path }: Place): boolean {
  return file === "rapport.yaml" && path.length === 2 && path[0] === "models";
}

function mapSides<T, U>({ base, mine, theirs }: Sides<T>, map: (side: T) => U): Sides<U> {
  return { base: map(base), mine: map(mine), theirs: map(theirs) };
}
