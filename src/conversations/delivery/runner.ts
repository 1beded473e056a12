import { setTimeout as sleep } from "node:timers/promises";
import { reportOf, ServiceError } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import { CustomerErasedError } from "../../store/index.js";
import type { Customer } from "../../store/types.js";
import type { Situation } from "../context.js";
import { topicOf } from "../log/log.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { stateOf } from "../state.js";
import { planAfterFault } from "../turn/after-fault.js";
import type { TurnPlan } from "../turn/plan.js";
import { takeTurn } from "../turn/turn.js";
import type { Turn } from "../types.js";
import { commitTurn } from "./commit.js";
import { type Loaded, loadSituation } from "./load.js";
import { actingFor, isReplaced } from "./undertake.js";

export const TURN_LEASE_MS = 12_000;
const RENEW_MS = TURN_LEASE_MS / 3;

export type OnDraft = (text: string) => void;

/** The changes that give a new run the conversation's next turn, and restart any under way. */
export function leaseFor(runtime: Runtime, { revision }: ConversationRow) {
  return {
    revision: revision + 1,
    turn_token: runtime.id("run"),
    turn_due: runtime.now() + TURN_LEASE_MS,
    typing_until: null,
  };
}

/**
 * Runs turns under a lease. Each new message takes the lease over, so the run that it started
 * answers every waiting message, and an older run finds at its commit that it may not deliver.
 */
export class Runner {
  readonly #parts: Parts;
  readonly #running = new Map<Promise<unknown>, ConversationRow>();
  readonly #attempts = new Set<AbortController>();
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Resolves with nothing if another run took over. `conversation` holds this run's token. */
  run(
    customer: Customer,
    conversation: ConversationRow,
    onDraft?: OnDraft,
  ): Promise<Turn | undefined> {
    const renewal = setInterval(() => {
      this.#setLease(conversation, this.#parts.runtime.now() + TURN_LEASE_MS);
    }, RENEW_MS);
    const done = this.#untilDelivered(customer, conversation, onDraft).finally(() => {
      clearInterval(renewal);
      this.#running.delete(done);
    });
    this.#running.set(done, conversation);
    return done;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Gives running turns time to finish, and leaves the rest for another process to take at once. */
  async stop(graceMs: number): Promise<void> {
    const finished = (): Promise<unknown> => Promise.allSettled(this.#running.keys());
    const grace = new AbortController();
    await Promise.race([finished(), sleep(graceMs, undefined, grace).catch(() => {})]);
    grace.abort();
    this.#stopped = true;
    const unfinished = [...this.#running.values()];
    for (const attempt of this.#attempts) attempt.abort();
    await finished();
    await Promise.all(unfinished.map((conversation) => this.#setLease(conversation, 0)));
  }

  async #untilDelivered(
    customer: Customer,
    leased: ConversationRow,
    onDraft: OnDraft | undefined,
  ): Promise<Turn | undefined> {
    let conversation = leased;
    while (conversation.turn_token === leased.turn_token && !this.#stopped) {
      const turn = await this.#attempt(customer, conversation, onDraft);
      if (turn) return turn;
      conversation = await this.#parts.log.get(leased.id);
    }
    return undefined;
  }

  /** Ends without a turn when the conversation changes under it, and then withdraws its draft. */
  async #attempt(
    customer: Customer,
    conversation: ConversationRow,
    onDraft: OnDraft | undefined,
  ): Promise<Turn | undefined> {
    const { drafts } = this.#parts;
    const after = conversation.last_offset;
    const attempt = new AbortController();
    const { signal } = attempt;
    const stopWatching = this.#abortOnChange(conversation, attempt);
    let draft = "";
    const showDraft = (text: string): void => {
      if (signal.aborted) return;
      draft = text;
      drafts.show(customer, conversation.id, { text, after });
      onDraft?.(text);
    };
    const withdrawDraft = (): void => {
      if (!draft) return;
      draft = "";
      drafts.show(customer, conversation.id, { text: "", after });
      onDraft?.("");
    };
    signal.addEventListener("abort", withdrawDraft);
    try {
      const loaded = await loadSituation(this.#parts, customer, conversation);
      const watched = onDraft !== undefined || drafts.isFollowed(conversation.id);
      const plan = await this.#plan({
        ...loaded,
        ...actingFor(this.#parts, conversation, loaded, attempt),
        signal,
        onDraft: watched ? showDraft : undefined,
      });
      stopWatching();
      const turn = plan && (await this.#deliver(conversation, loaded, plan));
      if (turn?.reply) draft = "";
      return turn;
    } finally {
      stopWatching();
      withdrawDraft();
      drafts.drop(conversation.id);
    }
  }

  async #plan(situation: Situation): Promise<TurnPlan | undefined> {
    try {
      return await takeTurn(situation, this.#parts);
    } catch (error) {
      if (situation.signal.aborted) return undefined;
      // When the database is back, the lease has run out and the turn is taken again.
      if (error instanceof ServiceError || error instanceof CustomerErasedError) throw error;
      const fields = { conversation: situation.conversation, ...reportOf(error) };
      this.#parts.runtime.log.error(fields, "turn failed");
      // The turn may have undertaken something, which must not be written over.
      const row = await this.#parts.log.get(situation.conversation);
      const state = situation.customer
        ? stateOf(situation.customer, situation.agent, row)
        : situation.state;
      return planAfterFault({ ...situation, state }, this.#parts).catch((again) => {
        if (!situation.signal.aborted) throw again;
        return undefined;
      });
    }
  }

  async #deliver(seen: ConversationRow, loaded: Loaded, plan: TurnPlan): Promise<Turn | undefined> {
    const { store, log, runtime } = this.#parts;
    const attempt = (waitForTyping: boolean) =>
      store.write(async (tx) => {
        const now = await log.get(seen.id, tx);
        if (isReplaced(seen, now)) return undefined;
        const typingMs = (now.typing_until ?? 0) - runtime.now();
        if (waitForTyping && typingMs > 0) return typingMs;
        return commitTurn(tx, this.#parts, now, loaded, plan);
      });
    const first = await attempt(!plan.withheld);
    const committed =
      typeof first === "number" ? await sleep(first).then(() => attempt(false)) : first;
    if (typeof committed !== "object") return undefined;
    await committed.afterwards();
    return committed.turn;
  }

  #abortOnChange(seen: ConversationRow, attempt: AbortController): () => void {
    const { store, log } = this.#parts;
    const stopListening = store.listen(topicOf(seen.id), async () => {
      // The commit verifies the same, so a failed read here costs only a wasted draft.
      const now = await log.get(seen.id).catch(() => seen);
      if (isReplaced(seen, now)) attempt.abort();
    });
    this.#attempts.add(attempt);
    return () => {
      if (this.#attempts.delete(attempt)) stopListening();
    };
  }

  async #setLease({ id, turn_token }: ConversationRow, until: number): Promise<void> {
    const { store, runtime } = this.#parts;
    await store
      .write((tx) =>
        tx
          .updateTable("conversations")
          .set({ turn_due: until })
          .where("id", "=", id)
          .where("turn_token", "=", turn_token)
          .execute(),
      )
      .catch((error) =>
        runtime.log.warn({ conversation: id, ...reportOf(error) }, "lease not set"),
      );
  }
}
