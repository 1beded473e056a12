import { createHash } from "node:crypto";
import { hostname } from "node:os";
import type { Runtime } from "../runtime.js";
import type { Customers, Store } from "../store/index.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import { merge } from "./merge.js";
import { showChanges, showConflicts } from "./shown.js";
import { type Source, type State, Storage } from "./storage.js";
import type { Conflict, Keep } from "./types.js";

/** Files that clash with the live version. In each conflict, `mine` is what the files say. */
export interface FolderConflict {
  /** Changes whenever either side does. */
  id: string;
  origin: "folder" | "apply";
  conflicts: Conflict[];
}

/** Files on their way to being a version, and what they were edited from. */
export type Incoming = NonNullable<Source["waiting"]>;

/** A folder's files as they would be once taken in. Where they clash, they keep their values. */
export async function withConsoleEdits(
  deps: { store: Store; customers: Customers; runtime: Runtime; dir: string },
  files: WorkspaceFiles,
): Promise<WorkspaceFiles> {
  const state = await new Storage(deps).state(deps.store.db);
  return state ? mergeIncoming(state, incomingOf(state, deps.dir, files, "folder")).files : files;
}

export function incomingOf(
  { source }: State,
  dir: string,
  files: WorkspaceFiles,
  origin: Incoming["origin"],
): Incoming {
  return { files, origin, base: source.pulled[folderName(dir)] ?? source.base };
}

export function folderName(dir: string): string {
  return `${hostname()}:${dir}`;
}

export function mergeIncoming({ live }: State, { base, files }: Incoming, keep?: Keep) {
  const sides = { base, mine: files, theirs: live.files };
  const merged = merge(sides, keep === "live" ? "theirs" : "mine");
  return { files: merged.files, conflicts: showConflicts(merged.conflicts, sides) };
}

export function conflictOf(state: State): FolderConflict | null {
  const { waiting } = state.source;
  const conflicts = waiting ? mergeIncoming(state, waiting).conflicts : [];
  if (!waiting || conflicts.length === 0) return null;
  const seen = JSON.stringify([state.live.number, showChanges(state.live.files, waiting.files)]);
  return { id: createHash("sha256").update(seen).digest("hex"), origin: waiting.origin, conflicts };
}
