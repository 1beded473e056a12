import { structuredPatch } from "diff";
import type { WorkspaceFiles } from "../workspace/index.js";
import { MOST_DIFFERING_LINES } from "./merge-lines.js";
import { masked } from "./secrets.js";
import type { Change, Conflict, Place } from "./types.js";
import { changesBetween, fileNames, readValue, valueAt } from "./values.js";

// Whatever a client or a terminal is shown of the files comes from here, with secrets masked.

export interface Diff {
  changes: Change[];
  /** Each line of a hunk starts with a space, `+` or `-`. `line` is its first in the new text. */
  files: { file: string; hunks: { line: number; lines: string[] }[] }[];
}

export function showFiles(files: WorkspaceFiles): {
  files: Record<string, string>;
  values: Record<string, unknown>;
} {
  const texts = [...masked(files)];
  return {
    files: Object.fromEntries(texts),
    values: Object.fromEntries(texts.map(([file, text]) => [file, readValue(file, text)])),
  };
}

export function showChanges(before: WorkspaceFiles, after: WorkspaceFiles): Change[] {
  const [was, is] = [maskedReader(before), maskedReader(after)];
  return changesBetween(before, after).map((at) => ({ ...at, before: was(at), after: is(at) }));
}

export function showConflicts(
  places: Place[],
  sides: { mine: WorkspaceFiles; theirs: WorkspaceFiles },
): Conflict[] {
  const [mine, theirs] = [maskedReader(sides.mine), maskedReader(sides.theirs)];
  return places.map((place) => ({ ...place, mine: mine(place), theirs: theirs(place) }));
}

export function showDiff(before: WorkspaceFiles, after: WorkspaceFiles): Diff {
  const [was, is] = [masked(before), masked(after)];
  const files = fileNames(was, is)
    .filter((file) => was.get(file) !== is.get(file))
    .map((file) => ({ file, hunks: hunksBetween(was.get(file) ?? "", is.get(file) ?? "") }));
  return { changes: showChanges(before, after), files };
}

function hunksBetween(before: string, after: string): Diff["files"][number]["hunks"] {
  const options = { context: 2, stripTrailingCr: true, maxEditLength: MOST_DIFFERING_LINES };
  const patch = structuredPatch("", "", before, after, "", "", options);
  if (!patch) return [{ line: 1, lines: [...marked("-", before), ...marked("+", after)] }];
  return patch.hunks.map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.filter((line) => !line.startsWith("\\")),
  }));
}

function marked(sign: string, text: string): string[] {
  return text.split("\n").map((line) => sign + line);
}

function maskedReader(files: WorkspaceFiles): (place: Place) => unknown {
  let values: Record<string, unknown> | undefined;
  return ({ file, path }) => {
    values ??= showFiles(files).values;
    return valueAt(values[file], path);
  };
}
