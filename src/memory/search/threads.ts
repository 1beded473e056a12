import { inOrder, type KeptMessage } from "../storage/entries.js";
import type { Indexed } from "./entry-index.js";

const NAMES_TIME =
  /\b(?:yesterday|today|tomorrow|tonight|ago|recently|(?:last|next|this) (?:week\w*|month|year|night|summer|winter|spring|autumn|fall)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|the other day|\d{4})\b|[今明昨前后後去][天年晚]|[上下这這][个個]?[周週月]|[周週][一二三四五六日末]|星期|最近|\d[月日号號]/i;

/** Stands for the slot before a conversation's first message, and after its last. */
export const NONE = -1;

interface Thread {
  /** Its position among the customer's conversations. */
  index: number;
  first: number;
  last: number;
  terms: number;
}

/** A message with what ranking needs to know of it whatever the query. */
export interface Place {
  slot: number;
  message: KeptMessage;
  asks: boolean;
  namesTime: boolean;
  /** Grows with the number of words that the customer's history did not hold before. */
  novelty: number;
}

/**
 * One customer's conversations, each a chain of messages in the order in which they were said.
 * Arrays go by the message's slot. The links are bare numbers, as a query follows thousands.
 */
export class Threads {
  readonly places: Place[] = [];
  readonly #before: number[] = [];
  readonly #after: number[] = [];
  readonly threadIndex: number[] = [];
  readonly byId = new Map<string, Thread>();

  add(message: KeptMessage, { slot, terms, newWords }: Indexed): void {
    this.places[slot] = {
      slot,
      message,
      asks: /[?？]|[吗嗎呢]$/.test(message.text),
      namesTime: NAMES_TIME.test(message.text),
      novelty: Math.log1p(newWords) / 2,
    };
    const thread = this.#thread(message.conversation);
    thread.terms += terms;
    this.threadIndex[slot] = thread.index;
    this.#link(thread, slot);
  }

  previous(slot: number): number {
    return slot === NONE ? NONE : (this.#before[slot] ?? NONE);
  }

  next(slot: number): number {
    return slot === NONE ? NONE : (this.#after[slot] ?? NONE);
  }

  messagesOf(conversation: string): KeptMessage[] {
    const messages: KeptMessage[] = [];
    const first = this.byId.get(conversation)?.first ?? NONE;
    for (let slot = first; slot !== NONE; slot = this.next(slot)) messages.push(this.#at(slot));
    return messages;
  }

  #at(slot: number): KeptMessage {
    return (this.places[slot] as Place).message;
  }

  #link(thread: Thread, slot: number): void {
    let before = thread.last;
    while (before !== NONE && inOrder(this.#at(before), this.#at(slot)) > 0) {
      before = this.previous(before);
    }
    const after = before === NONE ? thread.first : this.next(before);
    this.#before[slot] = before;
    this.#after[slot] = after;
    if (before === NONE) thread.first = slot;
    else this.#after[before] = slot;
    if (after === NONE) thread.last = slot;
    else this.#before[after] = slot;
  }

  #thread(id: string): Thread {
    const thread = this.byId.get(id) ?? {
      index: this.byId.size,
      first: NONE,
      last: NONE,
      terms: 0,
    };
    this.byId.set(id, thread);
    return thread;
  }
}
