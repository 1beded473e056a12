import { isDeepStrictEqual } from "node:util";
import { ConflictError, reportOf } from "../errors.js";
import { lineOf, type WorkspaceFiles } from "../workspace/index.js";
import { type Context, isLocked, nextDraft, refuseIfLocked, stateOf } from "./context.js";
import { copySettings } from "./copy-settings.js";
import { applyEdits } from "./edits.js";
import { refuseFilesOnly } from "./files-only.js";
import { merge } from "./merge.js";
import { type Diff, showChanges, showConflicts, showDiff } from "./shown.js";
import type { State } from "./storage.js";
import type { Conflict, Draft, DraftProblem, Edit, Side } from "./types.js";

export interface EditRequest {
  /** The revision that the edits were made on. */
  revision: number;
  edits: Edit[];
  /** Settles the conflicts that were shown at this revision. Other edits are saved either way. */
  resolve?: { revision: number; keep: Side };
}

export interface Drafts<Settings> {
  draft(): Promise<Draft<Settings>>;
  draftDiff(): Promise<Diff & { revision: number }>;
  /** With conflicts, nothing is saved. `revision` is the draft's afterwards. */
  edit(request: EditRequest, author: string): Promise<{ revision: number; conflicts: Conflict[] }>;
  /** Settles the draft's clashes with the live version. `mine` keeps the draft's values. */
  settleClashes(request: { revision: number; keep: Side }): Promise<void>;
  discard(request: { revision: number }): Promise<void>;
}

export function createDrafts<Settings>(context: Context<Settings>): Drafts<Settings> {
  const { store, storage } = context;
  const described = new WeakMap<State, Draft<Settings>>();

  return {
    async draft() {
      const state = await stateOf(storage, store.db);
      const { live, draft } = state;
      const description = described.get(state) ?? {
        revision: draft.revision,
        base: live.number,
        files: draft.files,
        authors: draft.authors,
        isUnpublished: !isDeepStrictEqual(draft.files, live.files),
        isLocked: isLocked(live.files),
        changes: showChanges(live.files, draft.files),
        clashes: showConflicts(draft.clashes, { mine: draft.files, theirs: live.files }),
        ...tryDraft(context, state),
      };
      described.set(state, description);
      return description;
    },

    async draftDiff() {
      const { live, draft } = await stateOf(storage, store.db);
      return { ...showDiff(live.files, draft.files), revision: draft.revision };
    },

    async edit({ revision, edits, resolve }, author) {
      refuseIfLocked(await stateOf(storage, store.db));
      const base = (await storage.draft(store.db, revision))?.files;
      if (!base) throw draftChanged();
      const mine = applyEdits(base, edits, context.schemaOf);
      return store.write(async (tx) => {
        const state = await stateOf(storage, tx);
        refuseIfLocked(state);
        const { draft, live } = state;
        const sides = { base, mine, theirs: draft.files };
        const { files, conflicts } = merge(sides, resolve?.keep);
        if (conflicts.length > 0 && resolve?.revision !== draft.revision) {
          return { revision: draft.revision, conflicts: showConflicts(conflicts, sides) };
        }
        if (isDeepStrictEqual(files, draft.files))
          return { revision: draft.revision, conflicts: [] };
        refuseFilesOnly(draft.files, files);
        const next = nextDraft(draft, live.files, { files, authors: [...draft.authors, author] });
        await storage.putDraft(tx, next);
        return { revision: next.revision, conflicts: [] };
      });
    },

    settleClashes: ({ revision, keep }) =>
      store.write(async (tx) => {
        const { draft, live } = atRevision(await stateOf(storage, tx), revision);
        const givenUp = keep === "theirs" ? draft.clashes : [];
        const files = copySettings(givenUp, { from: live.files, into: draft.files });
        await storage.putDraft(tx, nextDraft(draft, live.files, { files, clashes: [] }));
      }),

    discard: ({ revision }) =>
      store.write(async (tx) => {
        const { draft, live } = atRevision(await stateOf(storage, tx), revision);
        await storage.putDraft(tx, nextDraft(draft, live.files, { files: live.files }));
      }),
  };
}

/** Refuses to act on a draft that holds changes which the caller has not seen. */
export function atRevision(state: State, revision: number): State {
  if (state.draft.revision !== revision) throw draftChanged();
  return state;
}

function draftChanged(): ConflictError {
  return new ConflictError("draft_changed", "The draft has changed since that revision.", {
    fix: "Read it again.",
  });
}

/** The draft is judged again as a whole, since the live version may have changed beneath it. */
export function loadDraft<Settings>({ load }: Context<Settings>, { live, draft }: State): Settings {
  refuseFilesOnly(live.files, draft.files);
  return load(draft.files);
}

function tryDraft<Settings>(
  context: Context<Settings>,
  state: State,
): Pick<Draft<Settings>, "settings" | "problem"> {
  try {
    return { settings: loadDraft(context, state), problem: null };
  } catch (error) {
    const report = reportOf(error);
    return {
      settings: undefined,
      problem: { ...report, ...placeIn(report.message, state.draft.files) },
    };
  }
}

/** A problem with settings starts with its file, and then its line or its setting. */
function placeIn(message: string, files: WorkspaceFiles): Pick<DraftProblem, "file" | "line"> {
  const [file, text = ""] = [...files].find(([name]) => message.startsWith(name)) ?? [];
  if (file === undefined) return {};
  const [, line, setting = ""] = /^:(?:(\d+):| ([^\s:]+))/.exec(message.slice(file.length)) ?? [];
  return { file, line: line ? Number(line) : lineOf(text, setting.split(".")) };
}
