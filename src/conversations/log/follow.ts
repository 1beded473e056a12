import { prepared } from "../../store/index.js";
import type { Customer, Customers, Store } from "../../store/types.js";
import { Wakeup } from "../../wakeup.js";
import type { ConversationEvent, Unstored } from "../types.js";
import type { Draft, Drafts } from "./drafts.js";
import { openEvent, topicOf } from "./log.js";
import { eventsOf } from "./queries.js";
import type { EventRow } from "./tables.js";

const EVENTS_PER_READ = 100;
/** Notifications only wake a reader, so one that is lost costs a delay and nothing else. */
const REREAD_MS = 15_000;

/** No row once the conversation is erased. */
const selectForgettings = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom("conversations")
    .leftJoin("erasures", "erasures.subject", "conversations.customer_id")
    .select((eb) => eb.fn.count<number>("erasures.id").as("count"))
    .where("conversations.id", "=", id)
    .groupBy("conversations.id"),
);

/** Follows conversations as they grow. */
export class Followers {
  readonly #store: Store;
  readonly #customers: Customers;
  readonly #drafts: Drafts;

  constructor(store: Store, customers: Customers, drafts: Drafts) {
    this.#store = store;
    this.#customers = customers;
    this.#drafts = drafts;
  }

  /** Reads only as fast as it is read and keeps only the newest draft, so a slow reader is cheap. */
  async *follow(
    customer: Customer,
    conversationId: string,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<ConversationEvent | Unstored> {
    let owner = customer;
    /** After a merge, the rows are another customer's, and new ones are sealed with that one's key. */
    const open = async (rows: EventRow[]): Promise<ConversationEvent[]> => {
      const id = rows[0]?.customer_id ?? owner.id;
      if (id !== owner.id) owner = await this.#customers.require(id);
      return rows.map((row) => openEvent(owner, row));
    };
    const wakeup = new Wakeup();
    let offset = after;
    let forgettings = 0;
    let lastReply = 0;
    let draft: Draft | undefined;
    function* takeDraft(): Generator<Unstored> {
      const latest = draft;
      draft = undefined;
      if (latest && latest.after >= lastReply) yield { type: "draft", text: latest.text };
    }
    const stopListening = this.#store.listen(topicOf(conversationId), wakeup.ring);
    const stopFollowing = this.#drafts.follow(customer, conversationId, (latest) => {
      draft = latest;
      wakeup.ring();
    });
    signal.addEventListener("abort", wakeup.ring);
    try {
      while (!signal.aborted) {
        const ticket = wakeup.ticket();
        const [counted] = await selectForgettings(this.#store.db, { id: conversationId });
        if (!counted) return yield { type: "erased", text: "" };
        // A reader who resumes may have missed any forgetting, so the count starts at none.
        if (counted.count !== forgettings && offset > 0) {
          const changed = await open(await this.#forgettable(conversationId, offset));
          yield { type: "forgotten", text: "", events: changed };
        }
        forgettings = counted.count;
        const events = await open(await this.#after(conversationId, offset));
        lastReply = events.findLast(({ role }) => role === "agent")?.offset ?? lastReply;
        yield* events;
        offset = events.at(-1)?.offset ?? offset;
        yield* takeDraft();
        if (events.length < EVENTS_PER_READ) await wakeup.sleep(ticket, REREAD_MS);
      }
    } finally {
      stopListening();
      stopFollowing();
      signal.removeEventListener("abort", wakeup.ring);
    }
  }

  #after(conversationId: string, offset: number): Promise<EventRow[]> {
    return eventsOf(this.#store.db, conversationId)
      .where("position", ">", offset)
      .orderBy("position")
      .limit(EVENTS_PER_READ)
      .execute();
  }

  /** Forgetting blanks messages, and rewrites the notes that quoted them. */
  #forgettable(conversationId: string, upTo: number): Promise<EventRow[]> {
    return eventsOf(this.#store.db, conversationId)
      .where("position", "<=", upTo)
      .where((eb) => eb("body", "is", null).or("type", "=", "note"))
      .orderBy("position")
      .execute();
  }
}
