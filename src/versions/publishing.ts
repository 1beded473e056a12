import { isDeepStrictEqual } from "node:util";
import { ConflictError, messageOf } from "../errors.js";
import { type Context, makeLive, refuseIfLocked, stateOf } from "./context.js";
import { atRevision, loadDraft } from "./drafts.js";
import type { State } from "./storage.js";
import type { CheckFailure, PublishCheck } from "./types.js";

export interface PublishRequest {
  /** The revision that the author reviewed. */
  revision: number;
  note?: string;
  /** Publishes in spite of the failures that held this revision back before. */
  override?: boolean;
  signal?: AbortSignal;
}

export interface Publishing<Settings> {
  /** Adds a check that runs before each publish, outside any transaction. */
  beforePublish(check: PublishCheck<Settings>): void;
  /** `version` is null if the failures held the draft back. */
  publish(
    request: PublishRequest,
    author: string,
  ): Promise<{ version: number | null; failures: CheckFailure[] }>;
}

export function createPublishing<Settings>(context: Context<Settings>): Publishing<Settings> {
  const { store, storage } = context;
  const checks: PublishCheck<Settings>[] = [];

  async function runChecks(candidate: Parameters<PublishCheck<Settings>>[0]) {
    const failures: CheckFailure[] = [];
    for (const check of checks) {
      // A check that cannot run has not passed.
      const found = await check(candidate).catch((error) => [
        { name: "", detail: messageOf(error) },
      ]);
      candidate.signal?.throwIfAborted();
      failures.push(...found);
    }
    return failures;
  }

  return {
    beforePublish: (check) => void checks.push(check),

    async publish({ revision, note = "", override, signal }, author) {
      // An edit to the folder that nobody has taken in yet may clash with the draft.
      await context.refresh();
      const seen = publishable(await stateOf(storage, store.db), revision);
      const { files } = seen.draft;
      const settings = loadDraft(context, seen);
      const overridden = override ? seen.draft.failures : undefined;
      const failures = overridden ?? (await runChecks({ revision, files, settings, signal }));

      const version = await store.write(async (tx) => {
        const state = publishable(await stateOf(storage, tx), revision);
        if (failures.length === 0 || overridden) {
          return makeLive(context, tx, state, {
            files,
            author,
            origin: "console",
            note,
            overridden: failures,
          });
        }
        await storage.putDraft(tx, { ...state.draft, failures });
        return null;
      });
      await context.refresh();
      return { version, failures };
    },
  };
}

function publishable(state: State, revision: number): State {
  refuseIfLocked(state);
  const { draft, live } = atRevision(state, revision);
  if (isDeepStrictEqual(draft.files, live.files)) {
    throw new ConflictError("nothing_to_publish", "The draft is the same as the live version.");
  }
  if (draft.clashes.length > 0) {
    throw new ConflictError(
      "draft_clashes",
      "The live version has changed settings that the draft changes too.",
      {
        fix: "Choose which to keep, and publish again.",
      },
    );
  }
  return state;
}
