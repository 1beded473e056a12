import { isDeepStrictEqual } from "node:util";
import { type ErrorReport, reportOf } from "../errors.js";
import type { Tx } from "../store/index.js";
import { type InForce, type WorkspaceFiles, writeWorkspaceFiles } from "../workspace/index.js";
import { type Context, makeLive, PLAIN_VERSION, refuseIfLocked, stateOf } from "./context.js";
import { liveChanged } from "./history.js";
import { conflictError, unappliedError } from "./in-words.js";
import {
  conflictOf,
  type FolderConflict,
  folderName,
  type Incoming,
  incomingOf,
  mergeIncoming,
} from "./incoming.js";
import { showChanges } from "./shown.js";
import type { Source, State } from "./storage.js";
import type { Change, Conflict, Keep } from "./types.js";
import { fileNames } from "./values.js";

export interface FolderDeps extends Pick<Context<unknown>, "store" | "storage" | "load"> {
  dir: string;
  readFiles(): Promise<WorkspaceFiles>;
}

/** How the team's files become versions, and versions become files. */
export class Folder {
  readonly #deps: FolderDeps;
  /** A folder is taken in when it changes, or two machines would undo each other without end. */
  #taken: WorkspaceFiles | undefined;

  constructor(deps: FolderDeps) {
    this.#deps = deps;
  }

  /** Makes the first version, if there is none. */
  async begin(): Promise<void> {
    const { store, storage, readFiles } = this.#deps;
    if (await storage.state(store.db)) return;
    const own = await readFiles();
    await store.write(async (tx) => {
      if (await storage.read(tx)) return;
      const published = await storage.takePublishedFiles(tx);
      const files = published ?? own;
      const origin = published ? "apply" : "folder";
      await storage.addVersion(tx, { ...PLAIN_VERSION, number: 1, author: null, origin, files });
      await storage.putDraft(tx, { revision: 1, files, authors: [], clashes: [] });
      await storage.putSource(tx, { isApplied: Boolean(published), base: files, pulled: {} });
    });
  }

  /**
   * What this process should run on. Without `record`, the folder's edits count here but make no
   * version, so that a command which only reads changes nothing for the servers.
   */
  async inForce({ record }: { record: boolean }): Promise<InForce> {
    let problem: InForce["problem"];
    try {
      if (!record) return await this.#preview();
      await this.#follow();
    } catch (error) {
      problem = reportOf(error);
    }
    const { live } = await this.#state();
    return { files: live.files, version: live.number, problem };
  }

  async isApplied(): Promise<boolean> {
    return (await this.#state()).source.isApplied;
  }

  /** With conflicts and no `keep`, the live version stays. */
  async apply(keep?: Keep): Promise<{ version: number; changes: Change[] }> {
    const { store, storage, dir, readFiles } = this.#deps;
    const files = await readFiles();
    const { before, conflicts, after } = await store.write(async (tx) => {
      const state = await stateOf(storage, tx);
      const incoming = incomingOf(state, dir, files, "apply");
      const conflicts = await this.#takeIn(tx, state, incoming, keep);
      return { before: state.live, conflicts, after: (await stateOf(storage, tx)).live };
    });
    if (conflicts.length > 0) throw conflictError(conflicts, "apply");
    return { version: after.number, changes: showChanges(before.files, after.files) };
  }

  undoApply(): Promise<void> {
    const { store, storage } = this.#deps;
    return store.write(async (tx) => {
      const { source } = await stateOf(storage, tx);
      await storage.putSource(tx, { ...source, isApplied: false, waiting: undefined });
    });
  }

  /** Writes the live version to the folder, and resolves with the files that this changed. */
  async pull(keep?: Keep): Promise<{ version: number; written: string[] }> {
    const { store, storage, dir, readFiles } = this.#deps;
    const [state, own] = [await this.#state(), await readFiles()];
    const { live } = state;
    const withEdits = mergeIncoming(state, incomingOf(state, dir, own, "folder")).files;
    if (!keep && !isDeepStrictEqual(withEdits, live.files))
      throw unappliedError(live.files, withEdits);
    const wanted = keep === "live" ? live.files : withEdits;
    const written = fileNames(own, wanted).filter((file) => own.get(file) !== wanted.get(file));
    await writeWorkspaceFiles(dir, new Map(written.map((file) => [file, wanted.get(file)])));
    await store.write(async (tx) => {
      const { source } = await stateOf(storage, tx);
      const pulled = { ...source.pulled, [folderName(dir)]: live.files };
      const waiting = isDeepStrictEqual(source.waiting?.files, own) ? undefined : source.waiting;
      await storage.putSource(tx, { ...source, pulled, waiting });
    });
    return { version: live.number, written };
  }

  async conflict(): Promise<FolderConflict | null> {
    return conflictOf(await this.#state());
  }

  /** The conflict as an error, for a machine whose own folder is not the one that clashed. */
  async problem(): Promise<ErrorReport | null> {
    const found = await this.conflict();
    return found && reportOf(conflictError(found.conflicts, found.origin));
  }

  settle({ id, keep }: { id: string; keep: Keep }, author: string): Promise<void> {
    const { store, storage } = this.#deps;
    return store.write(async (tx) => {
      const state = await stateOf(storage, tx);
      if (keep === "live") refuseIfLocked(state);
      const { waiting } = state.source;
      if (!waiting || conflictOf(state)?.id !== id) throw liveChanged(state.live.number);
      await this.#takeIn(tx, state, waiting, keep, author);
    });
  }

  #state(): Promise<State> {
    return stateOf(this.#deps.storage, this.#deps.store.db);
  }

  async #preview(): Promise<InForce> {
    const state = await this.#state();
    const { live, source } = state;
    const unchanged = { files: live.files, version: live.number };
    if (source.isApplied) return unchanged;
    const own = await this.#deps.readFiles();
    const { files, conflicts } = mergeIncoming(
      state,
      incomingOf(state, this.#deps.dir, own, "folder"),
    );
    if (conflicts.length > 0) throw conflictError(conflicts);
    if (isDeepStrictEqual(files, live.files)) return unchanged;
    this.#deps.load(files);
    return { files, version: null };
  }

  async #follow(): Promise<void> {
    const { store, storage, readFiles } = this.#deps;
    const own = (await this.isApplied()) ? undefined : await readFiles();
    if (own && !isDeepStrictEqual(own, this.#taken)) {
      const conflicts = await store.write(async (tx) => {
        const state = await stateOf(storage, tx);
        if (state.source.isApplied) return [];
        return this.#takeIn(tx, state, incomingOf(state, this.#deps.dir, own, "folder"));
      });
      // Forgotten, so that undoing the edit that clashed is noticed too.
      this.#taken = undefined;
      if (conflicts.length > 0) throw conflictError(conflicts);
    }
    this.#taken = own;
  }

  /** Resolves with the conflicts that kept the files out, if any did. */
  async #takeIn(
    tx: Tx,
    state: State,
    incoming: Incoming,
    keep?: Keep,
    author: string | null = null,
  ): Promise<Conflict[]> {
    const { storage, load } = this.#deps;
    const { live, source } = state;
    const { files, conflicts } = mergeIncoming(state, incoming, keep);
    const isHeld = conflicts.length > 0 && !keep;
    const isNew = !isDeepStrictEqual(files, live.files);
    // The files must load alone too: a restart reads them first, and errors should name their lines.
    if (!isDeepStrictEqual(incoming.files, incoming.base)) load(incoming.files);
    if (isNew && !isHeld) {
      load(files);
      await makeLive(this.#deps, tx, state, { files, author, origin: incoming.origin });
    }
    const next: Source = isHeld
      ? { ...source, waiting: incoming }
      : {
          isApplied: source.isApplied || incoming.origin === "apply",
          base: incoming.files,
          pulled: {},
        };
    if (!isDeepStrictEqual(next, source)) await storage.putSource(tx, next);
    return isHeld ? conflicts : [];
  }
}
