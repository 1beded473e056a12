import { reportOf } from "../../errors.js";
import type { Versions } from "../../versions/index.js";
import type { Settings } from "../settings.js";
import { type Comparing, compare, type ReplayHost } from "./compare.js";
import type { Comparison, ReplayState } from "./types.js";

export type Dependencies = ReplayHost & { versions: Versions<Settings> };

/** The replay was stopped or replaced, or its customer was erased or had something forgotten. */
class NoLongerWanted extends Error {}

/** Works through the conversations that have no result yet, so it carries on after a restart. */
export async function runReplay(
  deps: Dependencies,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  await deps.models.ready();
  const [live, draft] = [await deps.versions.live(), await deps.versions.draft()];
  while (true) {
    const next = await waitingIn(deps, id).orderBy("conversation_id", "desc").executeTakeFirst();
    if (!next) return endReplay(deps, id, "done");
    const revisions = [draft.revision, (await deps.versions.draft()).revision];
    if (revisions.some((each) => each !== next.revision)) return endReplay(deps, id, "outdated");

    const settings = { live: live.files, draft: draft.files };
    const error = await replayOne(deps, id, next.conversation_id, settings, signal);
    if (error === "spending_limit") return endReplay(deps, id, "over_limit");
  }
}

export async function endReplay(
  { store }: Dependencies,
  id: string,
  state: ReplayState,
): Promise<void> {
  await store.write((tx) =>
    tx
      .updateTable("replays")
      .set({ state })
      .where((eb) => eb.and({ id, state: "running" }))
      .execute(),
  );
}

function waitingIn({ store }: Dependencies, id: string) {
  return store.db
    .selectFrom("replay_results")
    .innerJoin("replays", "replays.id", "replay_id")
    .select(["conversation_id", "revision"])
    .where("replay_id", "=", id)
    .where("state", "=", "running")
    .where("verdict", "is", null);
}

/** Resolves with the code of the error that it ended in, if it did. */
async function replayOne(
  deps: Dependencies,
  id: string,
  conversationId: string,
  settings: Pick<Comparing, "live" | "draft">,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { store, conversations, customers } = deps;
  const waiting = waitingIn(deps, id).where("conversation_id", "=", conversationId);
  const isWanted = async (): Promise<boolean> => (await waiting.executeTakeFirst()) !== undefined;
  async function requireWanted(): Promise<void> {
    signal.throwIfAborted();
    if (!(await isWanted())) throw new NoLongerWanted();
  }
  try {
    const conversation = await conversations.history.get(conversationId);
    const result = await compare(deps, { ...settings, conversation, requireWanted }).catch(
      async (error) => {
        await requireWanted();
        return failedWith(reportOf(error).code);
      },
    );
    const { verdict, strayed, unplayed } = result;
    const body = (await customers.require(conversation.customer.id)).sealJson(result);
    // An update, so that a row which was removed meanwhile does not come back.
    await store.write((tx) =>
      tx
        .updateTable("replay_results")
        .set({ verdict, body, partial: Number(strayed || unplayed > 0) })
        .where((eb) => eb.and({ replay_id: id, conversation_id: conversationId }))
        .execute(),
    );
    return result.error;
  } catch (error) {
    // Whatever an erasure broke on its way, the conversation's row has gone with it.
    if (await isWanted()) throw error;
    return undefined;
  }
}

function failedWith(error: string): Comparison {
  return { verdict: "failed", error, turns: [], unplayed: 0, strayed: false, unrecorded: [] };
}
