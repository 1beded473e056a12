import { DAY_MS, HOUR_MS } from "../../durations.js";
import { ConflictError } from "../../errors.js";
import type { Enqueue } from "../../runs/index.js";
import type { Customer } from "../../store/index.js";
import { onStage } from "../stage/index.js";
import { type Estimate, estimate, recentConversations } from "./estimate.js";
import { type Dependencies, endReplay, runReplay } from "./run-replay.js";
import { type Comparison, type ReplayState, VERDICTS, type Verdict } from "./types.js";

const KEPT_MS = 7 * DAY_MS;
const SWEEP_EVERY_MS = HOUR_MS;

export interface Replay {
  id: string;
  state: ReplayState;
  author: string;
  at: number;
  /** The draft, or the live version, is no longer the one that was replayed. */
  outdated: boolean;
  total: number;
  done: number;
  counts: Record<Verdict, number>;
  /** Conversations with no change found, of which a part went untested. */
  partial: number;
}

export interface ReplayResult extends Comparison {
  conversation: string;
  customer: string;
}

/** Shows what the draft would have done otherwise in recent conversations. */
export class Replays {
  readonly #deps: Dependencies;
  readonly #queue: Enqueue<{ id: string }>;

  constructor(deps: Dependencies) {
    const { jobs, customers, store, runtime } = deps;
    this.#deps = deps;
    this.#queue = jobs.define({
      name: "replay.run",
      concurrency: 1,
      run: ({ id }, { signal }) => runReplay(deps, id, signal),
    });
    jobs.schedule("replay.sweep", SWEEP_EVERY_MS, async () => {
      const oldest = runtime.now() - KEPT_MS;
      await store.write((tx) => tx.deleteFrom("replays").where("at", "<", oldest).execute());
    });
    customers.register({
      name: "replays",
      export: (customer) => this.#export(customer),
      async forget(tx, { id }) {
        await tx.deleteFrom("replay_results").where("customer_id", "=", id).execute();
      },
    });
  }

  async estimate(conversations: number): Promise<Estimate> {
    const { versions } = this.#deps;
    const [live, draft] = [await versions.live(), await versions.draft()];
    const sides = { live: live.settings, draft: draft.settings ?? live.settings };
    return estimate(this.#deps, sides, conversations);
  }

  /** Takes the place of the last replay. A draft that does not load is refused with its reason. */
  async start(conversations: number, author: string): Promise<void> {
    const { versions, store, runtime } = this.#deps;
    const { files, revision } = await versions.draft();
    await onStage(this.#deps, { files }, async () => {});
    const { settings } = await versions.live();
    const id = runtime.id("replay");
    await store.write(async (tx) => {
      const running = tx
        .selectFrom("replays")
        .where((eb) => eb.and({ revision, state: "running" }));
      if (await running.select("id").executeTakeFirst()) {
        throw new ConflictError("replay_running", "This draft is being replayed already.");
      }
      await tx.deleteFrom("replays").execute();
      const replay = { id, revision, state: "running", author, at: runtime.now() } as const;
      await tx.insertInto("replays").values(replay).execute();
      const recent = await recentConversations(tx, runtime, settings, conversations);
      const rows = recent.map((row) => ({ ...row, replay_id: id, partial: 0 }));
      if (rows.length > 0) await tx.insertInto("replay_results").values(rows).execute();
      await this.#queue(tx, { id });
    });
  }

  /** What has been compared so far stays. */
  async stop(): Promise<void> {
    const replay = await this.#deps.store.db.selectFrom("replays").select("id").executeTakeFirst();
    if (replay) await endReplay(this.#deps, replay.id, "stopped");
  }

  async latest(): Promise<Replay | null> {
    const { store, versions } = this.#deps;
    const replay = await store.db.selectFrom("replays").selectAll().executeTakeFirst();
    if (!replay) return null;
    const results = store.db.selectFrom("replay_results").where("replay_id", "=", replay.id);
    const rows = await results.select(["verdict", "partial"]).execute();
    const having = (verdict: Verdict | null) => rows.filter((row) => row.verdict === verdict);
    const counts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, having(verdict).length]));
    return {
      ...replay,
      outdated: replay.revision !== (await versions.draft()).revision,
      total: rows.length,
      done: rows.length - having(null).length,
      counts: counts as Replay["counts"],
      partial: [...having("same"), ...having("reworded")].filter(({ partial }) => partial).length,
    };
  }

  /** Newest conversation first. */
  async results(
    verdict: Verdict,
    { after = "~", limit }: { after?: string | undefined; limit: number },
  ): Promise<{ results: ReplayResult[]; next: string | null }> {
    const { store, customers } = this.#deps;
    const rows = await store.db
      .selectFrom("replay_results")
      .selectAll()
      .where("verdict", "=", verdict)
      .where("conversation_id", "<", after)
      .orderBy("conversation_id", "desc")
      .limit(limit + 1)
      .execute();
    const page = rows.slice(0, limit);
    const owners = await customers.entries(page.map(({ customer_id }) => customer_id));
    const results = page.flatMap(({ customer_id, conversation_id: conversation, body }) => {
      const customer = owners.get(customer_id)?.customer;
      if (!customer || !body) return [];
      return {
        ...customer.openJson<Comparison>(body),
        conversation,
        customer: customer.externalId,
      };
    });
    return { results, next: (rows.length > limit && page.at(-1)?.conversation_id) || null };
  }

  async #export(customer: Customer): Promise<unknown[]> {
    const { db } = this.#deps.store;
    const theirs = db.selectFrom("replay_results").where("customer_id", "=", customer.id);
    return (await theirs.selectAll().execute()).flatMap(
      ({ conversation_id: conversation, body }) =>
        body ? { conversation, ...customer.openJson<Comparison>(body) } : [],
    );
  }
}
