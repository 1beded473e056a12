import { isDeepStrictEqual } from "node:util";
import { ForbiddenError } from "../access/index.js";
import type { Db, Store, Tx } from "../store/index.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import { merge } from "./merge.js";
import type { State, Storage, StoredDraft, StoredVersion } from "./storage.js";
import type { Place, SchemaOf } from "./types.js";
import { readValue, valueAt } from "./values.js";

/** What drafts, history and the folder share. */
export interface Context<Settings> {
  store: Store;
  storage: Storage;
  /** Parses the files and checks them against this process's tools. Throws what is wrong. */
  load(files: WorkspaceFiles): Settings;
  schemaOf: SchemaOf;
  /** Brings this process in step with the live version. */
  refresh(): Promise<void>;
}

export type NewVersion = Pick<StoredVersion, "files" | "author" | "origin"> &
  Partial<Pick<StoredVersion, "note" | "restores" | "overridden">>;

export const PLAIN_VERSION = { note: "", restores: null, overridden: [] };

export async function stateOf(storage: Storage, db: Db): Promise<State> {
  const state = await (db.isTransaction ? storage.read(db) : storage.state(db));
  if (!state) throw new Error("The settings have no first version.");
  return state;
}

/** Makes `version` live, and carries the draft's unpublished changes over to it. */
export async function makeLive(
  { storage }: { storage: Storage },
  tx: Tx,
  { live, draft }: State,
  version: NewVersion,
): Promise<number> {
  const number = live.number + 1;
  await storage.addVersion(tx, { ...PLAIN_VERSION, ...version, number });
  const { files, conflicts } = merge({
    base: live.files,
    mine: draft.files,
    theirs: version.files,
  });
  const clashes = [...draft.clashes, ...conflicts];
  await storage.putDraft(tx, nextDraft(draft, version.files, { files, clashes }));
  return number;
}

/** The next revision. A clash ends once the draft agrees with the live version. */
export function nextDraft(
  draft: StoredDraft,
  live: WorkspaceFiles,
  change: Partial<StoredDraft>,
): StoredDraft {
  const { files, authors, clashes } = { ...draft, ...change };
  const differs = (place: Place): boolean =>
    !isDeepStrictEqual(settingAt(files, place), settingAt(live, place));
  const distinct = new Map(clashes.map((place) => [JSON.stringify(place), place]));
  return {
    revision: draft.revision + 1,
    files,
    authors: isDeepStrictEqual(files, live) ? [] : [...new Set(authors)],
    clashes: [...distinct.values()].filter(differs),
  };
}

export function settingAt(files: WorkspaceFiles, { file, path }: Place): unknown {
  return valueAt(readValue(file, files.get(file)), path);
}

export function isLocked(live: WorkspaceFiles): boolean {
  return settingAt(live, { file: "rapport.yaml", path: ["filesOnly"] }) === true;
}

export function refuseIfLocked({ live }: State): void {
  if (!isLocked(live.files)) return;
  throw new ForbiddenError("settings_locked", "These settings are changed in files only.", {
    fix: "Edit the files, or remove filesOnly from rapport.yaml.",
  });
}
