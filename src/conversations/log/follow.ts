import { EventEmitter } from "node:events";
import type { Customer, Store } from "../../store/types.js";
import type { ConversationEvent, Draft } from "../types.js";
import { Alarm } from "./alarm.js";
import { type ConversationLog, topicOf } from "./log.js";

const EVENTS_PER_READ = 100;
/** Notifications only wake a reader, so one that is lost costs a delay and nothing else. */
const REREAD_MS = 15_000;

/** Follows conversations as they grow. Drafts are never stored, so they stay in this process. */
export class Followers {
  readonly #store: Store;
  readonly #log: ConversationLog;
  readonly #drafts = new EventEmitter().setMaxListeners(0);

  constructor(store: Store, log: ConversationLog) {
    this.#store = store;
    this.#log = log;
  }

  isFollowed(conversationId: string): boolean {
    return this.#drafts.listenerCount(conversationId) > 0;
  }

  showDraft(conversationId: string, text: string): void {
    this.#drafts.emit(conversationId, text);
  }

  /** Reads only as fast as it is read and keeps only the newest draft, so a slow reader is cheap. */
  async *follow(
    customer: Customer,
    conversationId: string,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<ConversationEvent | Draft> {
    const alarm = new Alarm();
    let offset = after;
    let draft: string | undefined;
    const onDraft = (text: string): void => {
      draft = text;
      alarm.ring();
    };
    const stopListening = this.#store.listen(topicOf(conversationId), alarm.ring);
    this.#drafts.on(conversationId, onDraft);
    signal.addEventListener("abort", alarm.ring);
    try {
      while (!signal.aborted) {
        const events = await this.#log.after(customer, conversationId, offset, EVENTS_PER_READ);
        if (events.some((event) => event.role === "agent")) draft = undefined;
        yield* events;
        offset = events.at(-1)?.offset ?? offset;
        const text = draft;
        draft = undefined;
        if (text !== undefined) yield { type: "draft", text };
        if (events.length < EVENTS_PER_READ) await alarm.sleep(REREAD_MS);
      }
    } finally {
      stopListening();
      this.#drafts.off(conversationId, onDraft);
      signal.removeEventListener("abort", alarm.ring);
    }
  }
}
