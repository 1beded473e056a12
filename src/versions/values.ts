import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError } from "../errors.js";
import { parseYaml, type WorkspaceFiles } from "../workspace/index.js";
import type { Change, Path } from "./types.js";

export function isYaml(file: string): boolean {
  return /\.ya?ml$/.test(file);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a file says as written: aliases followed, but no defaults and no `${NAME}` filled in. */
export function readValue(file: string, text: string | undefined): unknown {
  if (text === undefined || !isYaml(file)) return text;
  return JSON.parse(JSON.stringify(parseYaml(z.unknown(), text, file)));
}

export function valueAt(value: unknown, path: Path): unknown {
  let inner = value;
  for (const key of path) {
    if (typeof inner !== "object" || inner === null || !Object.hasOwn(inner, key)) return undefined;
    inner = Reflect.get(inner, key);
  }
  return inner;
}

/** A copy with the value at `path` set, or removed if `value` is undefined. */
export function withValue(whole: unknown, path: Path, value: unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (value === undefined && valueAt(whole, path) === undefined) return whole;
  const inner = withValue(valueAt(whole, [key]), rest, value);
  const isList = Array.isArray(whole) || (whole === undefined && typeof key === "number");
  if (!isList) {
    const entries = Object.entries({ ...(isRecord(whole) && whole), [key]: inner });
    return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
  }
  const list: unknown[] = Array.isArray(whole) ? whole : [];
  if (typeof key !== "number" || key > list.length) {
    throw new InputError("invalid_edit", `A list of ${list.length} has no place "${key}".`);
  }
  return inner === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, inner);
}

export function keysOf(...values: unknown[]): string[] {
  return [...new Set(values.filter(isRecord).flatMap((value) => Object.keys(value)))];
}

export function fileNames(...sides: WorkspaceFiles[]): string[] {
  return [...new Set(sides.flatMap((files) => [...files.keys()]))].sort();
}

/** Each setting that differs. A list counts as one setting, since its items have no names. */
export function changesBetween(before: WorkspaceFiles, after: WorkspaceFiles): Change[] {
  return fileNames(before, after)
    .filter((file) => before.get(file) !== after.get(file))
    .flatMap((file) =>
      changesIn({
        file,
        path: [],
        before: readValue(file, before.get(file)),
        after: readValue(file, after.get(file)),
      }),
    );
}

function changesIn(change: Change): Change[] {
  const { file, path, before, after } = change;
  if (isDeepStrictEqual(before, after)) return [];
  const keys = keysOf(before, after);
  const canDescend = [before, after].every((side) => side === undefined || isRecord(side));
  if (!canDescend || keys.length === 0) return [change];
  return keys.flatMap((key) =>
    changesIn({
      file,
      path: [...path, key],
      before: valueAt(before, [key]),
      after: valueAt(after, [key]),
    }),
  );
}

/** A copy with one file replaced, or removed if `text` is undefined. */
export function withFile(
  files: WorkspaceFiles,
  file: string,
  text: string | undefined,
): WorkspaceFiles {
  const next = new Map(files);
  if (text === undefined) next.delete(file);
  else next.set(file, text);
  return new Map([...next].sort(([a], [b]) => (a < b ? -1 : 1)));
}
