import { once } from "node:events";
import { reportOf, ServiceError } from "../../../errors.js";
import type { CustomerHooks, Store } from "../../../store/types.js";
import type { ConversationInfo } from "../../log/history.js";
import { Clearing, unchecked } from "./clearing.js";
import { type AnswerDraft, draftAnswer } from "./draft.js";
import { draftEntry, type EntryDraft } from "./entries.js";
import { type GroupWording, listGroups, listVotedDown, listWordings, type Page } from "./lists.js";
import type { FixParts } from "./parts.js";
import { groupQuestions, type Question, ungrouped } from "./questions.js";
import type { FixKind } from "./tables.js";

/** How long a list waits for its own items to be checked. A job does the rest. */
const PATIENCE_MS = 1500;
const GROUP_EVERY_MS = 600_000;

/** A list, with how many turns have yet to be grouped, or checked against the latest documents. */
type Listed<List extends (...given: never[]) => unknown> = Promise<
  Awaited<ReturnType<List>> & { pending: number }
>;

/** The queue of what the agents could not answer, or answered badly. */
export interface Fixes {
  unanswered(page?: Page<number>): Listed<typeof listGroups>;
  votedDown(page?: Page<string>): Listed<typeof listVotedDown>;
  wordings(groupId: string): Promise<GroupWording[]>;
  /** Moves these turns' questions to a group of their own. */
  splitOff(turnIds: string[]): Promise<void>;
  dismiss(turnIds: string[], groupId?: string): Promise<void>;
  /** From what operators replied after these turns. */
  draftAnswer(turnIds: string[], signal?: AbortSignal): Promise<AnswerDraft>;
  /** `offset` is that of an operator's reply. */
  draftEntry(conversation: ConversationInfo, offset: number): Promise<EntryDraft>;
  hooks: CustomerHooks;
}

export function createFixes(parts: FixParts): Fixes {
  const { store, jobs, models, knowledge, runtime } = parts;

  async function group(signal: AbortSignal): Promise<void> {
    await models.ready();
    await groupQuestions(parts, { signal });
  }
  jobs.schedule("fixes.group", GROUP_EVERY_MS, ({ signal }) => group(signal));

  // A search for every open question is costly, so it is done only when someone reads the list.
  const catchUp = jobs.define({
    name: "fixes.catch-up",
    concurrency: 1,
    async run(_payload, { signal }) {
      await group(signal);
      const clearing = new Clearing(parts, await knowledge.version(), signal);
      await clearing.checkAll("unanswered");
      await clearing.checkAll("voted_down");
    },
  });

  /** Nothing while the models load: clearing is final, and a search without them judges less well. */
  async function briefClearing(): Promise<Clearing | undefined> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await Promise.race([models.ready(), once(signal, "abort")]);
    return signal.aborted ? undefined : new Clearing(parts, await knowledge.version(), signal);
  }

  async function leaveRestToJob(kind: FixKind): Promise<number> {
    const due = unchecked(store.db, kind, await knowledge.version());
    const turns = kind === "unanswered" ? due.union(ungrouped(parts)) : due;
    const { count } = await store.db
      .selectFrom(turns.as("pending"))
      .select(({ fn }) => fn.countAll().as("count"))
      .executeTakeFirstOrThrow();
    if (Number(count) > 0) await store.write((tx) => catchUp(tx, {}, { key: "all" }));
    return Number(count);
  }

  return {
    async unanswered(page = {}) {
      await groupQuestions(parts, { batches: 1 }).catch((error) => {
        if (!(error instanceof ServiceError)) throw error;
        runtime.log.warn({ code: reportOf(error).code }, "The embedder failed; a job will retry");
      });
      const { groups } = await listGroups(parts, page);
      const clearing = await briefClearing();
      // Where a group's latest question has got an answer, its others most likely have too.
      const latest = groups.flatMap(({ turns }) => turns.slice(0, 1));
      const cleared = (await clearing?.check("unanswered", latest)) ?? [];
      const isAnswered = ({ turns }: { turns: string[] }): number =>
        Number(cleared.includes(turns[0] ?? ""));
      for (const { turns } of groups.toSorted((a, b) => isAnswered(b) - isAnswered(a))) {
        await clearing?.check("unanswered", turns);
      }
      const pending = await leaveRestToJob("unanswered");
      return { ...(await listGroups(parts, page)), pending };
    },

    async votedDown(page = {}) {
      const turns = (await listVotedDown(parts, page)).replies.map(({ turn }) => turn);
      await (await briefClearing())?.check("voted_down", turns);
      const pending = await leaveRestToJob("voted_down");
      return { ...(await listVotedDown(parts, page)), pending };
    },

    wordings: (groupId) => listWordings(parts, groupId),
    splitOff: (turnIds) => splitOff(parts, turnIds),
    dismiss: (turnIds, groupId) => dismiss(store, turnIds, groupId),
    draftAnswer: (turnIds, signal) => draftAnswer(parts, turnIds, signal),
    draftEntry: (conversation, offset) => draftEntry(parts, conversation, offset),
    hooks: fixHooks(store),
  };
}

async function splitOff({ store, runtime }: FixParts, turnIds: string[]): Promise<void> {
  await store.write(async (tx) => {
    const questions = tx.selectFrom("fix_questions").where("turn_id", "in", turnIds);
    // Turns of two groups may be of two scopes, which never share a group.
    for (const { group_id } of await questions.select("group_id").distinct().execute()) {
      await tx
        .updateTable("fix_questions")
        .set({ group_id: runtime.id("group") })
        .where("turn_id", "in", turnIds)
        .where("group_id", "=", group_id)
        .execute();
    }
  });
}

async function dismiss(store: Store, turnIds: string[], groupId = ""): Promise<void> {
  if (turnIds.length === 0 && !groupId) return;
  await store.write(async (tx) => {
    const grouped = tx
      .selectFrom("fix_questions")
      .select("turn_id")
      .where("group_id", "=", groupId);
    for (const ids of turnIds.length > 0 ? [turnIds, grouped] : [grouped]) {
      await tx
        .insertInto("dismissed_turns")
        .columns(["turn_id", "customer_id"])
        .expression(tx.selectFrom("turns").select(["id", "customer_id"]).where("id", "in", ids))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await tx.deleteFrom("fix_questions").where("turn_id", "in", ids).execute();
    }
  });
}

function fixHooks(store: Store): CustomerHooks {
  return {
    name: "unansweredQuestions",
    async export(customer) {
      const theirs = store.db.selectFrom("fix_questions").where("customer_id", "=", customer.id);
      const rows = await theirs.selectAll().orderBy("turn_id").execute();
      return rows.map(({ conversation_id, at, body }) => {
        const { text, scope } = customer.openJson<Question>(body);
        return { conversation: conversation_id, at, text, scope };
      });
    },
    // What forgetting leaves of their turns' questions is grouped again.
    async forget(tx, customer) {
      await tx.deleteFrom("fix_questions").where("customer_id", "=", customer.id).execute();
    },
  };
}
