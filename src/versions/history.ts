import { isDeepStrictEqual } from "node:util";
import { ConflictError, NotFoundError } from "../errors.js";
import type { WorkspaceFiles } from "../workspace/index.js";
import { type Context, makeLive, refuseIfLocked, stateOf } from "./context.js";
import { copySettings } from "./copy-settings.js";
import { filesOnlyChanges, refuseFilesOnly } from "./files-only.js";
import { type Diff, showDiff } from "./shown.js";
import type { StoredVersion } from "./storage.js";
import type { Place, VersionEntry } from "./types.js";

export interface History<Settings> {
  live(): Promise<{ number: number; files: WorkspaceFiles; settings: Settings }>;
  /** Newest first. `next` is the `after` of the following page. */
  list(page?: {
    after?: number;
    limit?: number;
  }): Promise<{ versions: VersionEntry[]; next: number | null }>;
  /** What a version changed from the one before it. */
  diff(number: number): Promise<Diff>;
  /** What rolling back would change, and the files-only settings that it would leave as they are. */
  previewRestore(number: number): Promise<Diff & { liveVersion: number; kept: Place[] }>;
  /** Makes a new version of an old one. No check holds it back, since it may be urgent. */
  restore(request: { number: number; liveVersion: number }, author: string): Promise<number>;
}

export function createHistory<Settings>(context: Context<Settings>): History<Settings> {
  const { store, storage } = context;
  const loaded = new WeakMap<WorkspaceFiles, Settings>();

  async function withPrevious(number: number): Promise<[StoredVersion, StoredVersion?]> {
    const [version, previous] = await storage.versions(store.db, { upTo: number, limit: 2 });
    if (version?.number === number) return [version, previous];
    throw new NotFoundError("version_not_found", `The settings have no version ${number}.`);
  }

  return {
    async live() {
      const { number, files } = (await stateOf(storage, store.db)).live;
      const settings = loaded.get(files) ?? context.load(files);
      loaded.set(files, settings);
      return { number, files, settings };
    },

    async list({ after, limit = 50 } = {}) {
      const rows = await storage.versions(store.db, { upTo: after && after - 1, limit });
      const last = rows.at(-1)?.number ?? 1;
      return {
        versions: rows.map(({ files: _, ...entry }) => entry),
        next: last > 1 ? last : null,
      };
    },

    async diff(number) {
      const [version, previous] = await withPrevious(number);
      return showDiff(previous?.files ?? new Map(), version.files);
    },

    async previewRestore(number) {
      const [old] = await withPrevious(number);
      const { live } = await stateOf(storage, store.db);
      const { files, kept } = restored(old.files, live.files);
      return { ...showDiff(live.files, files), liveVersion: live.number, kept };
    },

    async restore({ number, liveVersion }, author) {
      const [old] = await withPrevious(number);
      await context.refresh();
      const made = await store.write(async (tx) => {
        const state = await stateOf(storage, tx);
        refuseIfLocked(state);
        const { live } = state;
        if (live.number !== liveVersion) throw liveChanged(live.number);
        const { files } = restored(old.files, live.files);
        if (isDeepStrictEqual(files, live.files)) {
          throw new ConflictError("nothing_to_publish", "Rolling back would change nothing.");
        }
        refuseFilesOnly(live.files, files);
        context.load(files);
        return makeLive(context, tx, state, {
          files,
          author,
          origin: "rollback",
          restores: number,
        });
      });
      await context.refresh();
      return made;
    },
  };
}

export function liveChanged(number: number): ConflictError {
  return new ConflictError(
    "live_changed",
    `The settings have changed: version ${number} is live.`,
    {
      fix: "Look at them again.",
    },
  );
}

/** A roll-back must not bring back a revoked key, or a program that the files have since removed. */
function restored(old: WorkspaceFiles, live: WorkspaceFiles) {
  const kept: Place[] = filesOnlyChanges(live, old).map(({ file, path }) => ({ file, path }));
  // A model's key and its address only make sense together.
  const whole = kept.map((place) =>
    place.path[0] === "models" ? { ...place, path: place.path.slice(0, 2) } : place,
  );
  return { files: copySettings(whole, { from: live, into: old }), kept };
}
