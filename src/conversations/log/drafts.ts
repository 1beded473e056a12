import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Customer, Store } from "../../store/types.js";

/** A server says so about once in this time for each conversation that its clients follow. */
const FOLLOWED_EVERY_MS = 15_000;
const FOLLOWED_TOPIC = "followed";
const draftTopic = (conversationId: string): string => `draft/${conversationId}`;

export interface Draft {
  /** The checked sentences so far. Empty withdraws the last draft. */
  text: string;
  /** The conversation's last offset when the turn began. A later reply outdates the draft. */
  after: number;
}

const WITHDRAWN: Draft = { text: "", after: Number.POSITIVE_INFINITY };

/** Brings a reply that is being written to whoever follows it, on any server. It is never stored. */
export class Drafts {
  readonly #store: Store;
  readonly #readers = new EventEmitter().setMaxListeners(0);
  /** For a reader who arrives while a reply is being written. */
  readonly #latest = new Map<string, Draft>();
  readonly #followedElsewhere = new LRUCache<string, true>({
    max: 100_000,
    ttl: 3 * FOLLOWED_EVERY_MS,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** Learns what other servers' clients follow. Returns the way to stop. */
  listenToOtherServers(): () => void {
    return this.#store.listen(FOLLOWED_TOPIC, (conversationId) => {
      if (conversationId) this.#followedElsewhere.set(conversationId, true);
    });
  }

  isFollowed(conversationId: string): boolean {
    const isFollowedHere = this.#readers.listenerCount(conversationId) > 0;
    return isFollowedHere || this.#followedElsewhere.has(conversationId);
  }

  show(customer: Customer, conversationId: string, draft: Draft): void {
    if (draft.text) this.#latest.set(conversationId, draft);
    else this.drop(conversationId);
    this.#readers.emit(conversationId, draft);
    if (!this.#followedElsewhere.has(conversationId)) return;
    // A withdrawal needs no key, which an erasure may just have destroyed.
    const sealed = draft.text && Buffer.from(customer.sealJson(draft)).toString("base64");
    this.#store.broadcast(draftTopic(conversationId), sealed);
  }

  drop(conversationId: string): void {
    this.#latest.delete(conversationId);
  }

  /** Returns the way to stop. */
  follow(customer: Customer, conversationId: string, onDraft: (draft: Draft) => void): () => void {
    const announce = (): void => this.#store.broadcast(FOLLOWED_TOPIC, conversationId);
    const announcing = setInterval(announce, FOLLOWED_EVERY_MS).unref();
    const stopListening = this.#store.listen(draftTopic(conversationId), (sealed) => {
      if (sealed === undefined) return;
      onDraft(sealed ? customer.openJson<Draft>(Buffer.from(sealed, "base64")) : WITHDRAWN);
    });
    this.#readers.on(conversationId, onDraft);
    announce();
    const latest = this.#latest.get(conversationId);
    if (latest) onDraft(latest);
    return () => {
      clearInterval(announcing);
      stopListening();
      this.#readers.off(conversationId, onDraft);
    };
  }
}
