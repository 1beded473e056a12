import { ConflictError } from "../errors.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import { showChanges } from "./shown.js";
import type { Change, Conflict } from "./types.js";
import { fileNames } from "./values.js";

export function conflictError(conflicts: Conflict[], origin = "folder"): ConflictError {
  const command = origin === "apply" ? "apply" : "pull";
  const lines = conflicts.map(
    (one) => `  ${nameOf(one)}\n    files: ${inWords(one.mine)}\n    live:  ${inWords(one.theirs)}`,
  );
  const problem =
    "The files and the console have changed the same settings, so the live version stays.";
  const fix = `Choose on the console's Agent page, or run \`rapport ${command}\` with --keep files or --keep live.`;
  return new ConflictError("settings_conflict", [problem, ...lines, fix].join("\n"));
}

export function unappliedError(live: WorkspaceFiles, edited: WorkspaceFiles): ConflictError {
  const files = fileNames(live, edited).filter((file) => live.get(file) !== edited.get(file));
  const problem = `Nothing was written, because edits to ${files.join(", ")} are not live.`;
  const fix =
    "Add --keep files to merge the live version into them, or --keep live to overwrite them.";
  const lines = showChanges(live, edited).map(describeChange);
  return new ConflictError("unapplied_edits", [problem, ...lines, fix].join("\n"));
}

export function describeChange(change: Change): string {
  return `  ${nameOf(change)}: ${inWords(change.before)} → ${inWords(change.after)}`;
}

function nameOf({ file, path }: Change): string {
  return `${file} ${path.join(".")}`.trim();
}

function inWords(value: unknown): string {
  return value === undefined ? "(not set)" : JSON.stringify(value);
}
