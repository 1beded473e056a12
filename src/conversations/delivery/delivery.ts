import { reportOf, ServiceError } from "../../errors.js";
import { Wakeup } from "../../wakeup.js";
import { topicOf } from "../log/log.js";
import { turnAnswering } from "../log/turns.js";
import type { Parts } from "../parts.js";
import type { Turn } from "../types.js";
import { type Incoming, type Received, receive } from "./receive.js";
import { defineResumeJob } from "./resume.js";
import { type OnDraft, Runner, TURN_LEASE_MS } from "./runner.js";

/** Has a turn that was made due taken at once, and without a server too. */
export const RECOVER_JOB = "conversations.recover";

const RECOVERY_INTERVAL_MS = 2000;
const RECOVERED_AT_ONCE = 100;
const TYPING_HOLD_MS = 2000;
const SHUTDOWN_GRACE_MS = 10_000;

/** Sees that every accepted message gets exactly one turn, whatever happens to this process. */
export class Delivery {
  readonly #parts: Parts;
  readonly #runner: Runner;
  #stopListening: (() => void) | undefined;
  #recovery: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#runner = new Runner(parts);
    defineResumeJob(parts, this.#runner);
    parts.jobs.define({ name: RECOVER_JOB, run: () => this.recover() });
  }

  async send(incoming: Incoming, onDraft?: OnDraft): Promise<Turn> {
    const received = await receive(this.#parts, incoming);
    const { customer, leased } = received;
    const own = leased && (await this.#runner.run(customer, leased, onDraft));
    return own ?? this.#sharedTurn(received);
  }

  /** Resolves once the message is on disk. Its turn follows in the background. */
  async accept(incoming: Incoming): Promise<{ conversation: string; offset: number }> {
    const received = await receive(this.#parts, incoming);
    // Nobody can follow a conversation before it begins, so its first reply is drafted regardless.
    const isFirst = received.leased?.settled_offset === 0;
    this.#inBackground(this.answer(received, isFirst ? () => {} : undefined));
    return { conversation: received.conversationId, offset: received.offset };
  }

  /** Takes the turn for a message that the caller has stored. If that fails, recovery takes it. */
  async answer({ customer, leased }: Received, onDraft?: OnDraft): Promise<void> {
    if (leased) await this.#runner.run(customer, leased, onDraft);
  }

  /** Holds a turn that is under way, once for each message, in case more is coming. */
  async typing(conversationId: string): Promise<void> {
    const { store, log, runtime } = this.#parts;
    const { turn_due, typing_until } = await log.get(conversationId);
    if (turn_due === null || typing_until !== null) return;
    await store.write((tx) =>
      tx
        .updateTable("conversations")
        .set({ typing_until: runtime.now() + TYPING_HOLD_MS })
        .where("id", "=", conversationId)
        .where("turn_due", "is not", null)
        .where("typing_until", "is", null)
        .execute(),
    );
  }

  /** Keeps taking over the turns of processes that died. */
  start(): void {
    this.#inBackground(this.recover());
    this.#recovery ??= setInterval(() => this.#inBackground(this.recover()), RECOVERY_INTERVAL_MS);
    this.#stopListening ??= this.#parts.drafts.listenToOtherServers();
  }

  async stop(graceMs = SHUTDOWN_GRACE_MS): Promise<void> {
    clearInterval(this.#recovery);
    this.#stopListening?.();
    await this.#runner.stop(graceMs);
  }

  /** Takes the turns whose lease has run out. Resolves when they have been delivered. */
  async recover(): Promise<void> {
    const { store, runtime } = this.#parts;
    const overdue = await store.db
      .selectFrom("conversations")
      .select("id")
      .where("turn_due", "<=", runtime.now())
      .limit(RECOVERED_AT_ONCE)
      .execute();
    await Promise.all(overdue.map(({ id }) => this.#takeOver(id)));
  }

  async #takeOver(conversationId: string): Promise<void> {
    const { store, runtime, customers } = this.#parts;
    const leased = await store.write((tx) =>
      tx
        .updateTable("conversations")
        .set({ turn_token: runtime.id("run"), turn_due: runtime.now() + TURN_LEASE_MS })
        .where("id", "=", conversationId)
        .where("turn_due", "<=", runtime.now())
        .returningAll()
        .executeTakeFirst(),
    );
    if (leased) await this.#runner.run(await customers.require(leased.customer_id), leased);
  }

  /** Waits for a turn that another run delivers, in this process or any other. */
  async #sharedTurn({ customer, conversationId, offset }: Received): Promise<Turn> {
    const { store, log, runtime } = this.#parts;
    const wakeup = new Wakeup();
    const stopListening = store.listen(topicOf(conversationId), wakeup.ring);
    try {
      while (true) {
        const ticket = wakeup.ticket();
        const turn = await turnAnswering(store.db, customer, conversationId, offset);
        if (turn) return turn;
        if (this.#runner.stopped) throw shuttingDown();
        const { turn_due } = await log.get(conversationId);
        if (turn_due !== null && turn_due <= runtime.now()) await this.#takeOver(conversationId);
        else await wakeup.sleep(ticket, RECOVERY_INTERVAL_MS);
      }
    } finally {
      stopListening();
    }
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error) => this.#parts.runtime.log.warn(reportOf(error), "turn not delivered yet"));
  }
}

function shuttingDown(): ServiceError {
  return new ServiceError("shutting_down", "Rapport is shutting down.", {
    fix: "The message is stored, and will be answered after the restart.",
    retryable: true,
  });
}
