import { inOrder, type KeptMessage } from "../storage/entries.js";
import { isBigram } from "./words.js";

const NAMES_TIME =
  /\b(?:yesterday|today|tomorrow|tonight|ago|recently|(?:last|next|this) (?:week\w*|month|year|night|summer|winter|spring|autumn|fall)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|the other day|\d{4})\b|[今明昨前后後去][天年晚]|[上下这這][个個]?[周週月]|[周週][一二三四五六日末]|星期|最近|\d[月日号號]/i;

export interface Thread {
  /** Its position among the customer's conversations. */
  index: number;
  first: Place | undefined;
  last: Place | undefined;
  terms: number;
}

/** A message in its conversation, with what ranking needs to know of it whatever the query. */
export interface Place {
  slot: number;
  message: KeptMessage;
  thread: Thread;
  before: Place | undefined;
  after: Place | undefined;
  asks: boolean;
  namesTime: boolean;
  /** Grows with the number of words that the customer's history did not hold before. */
  novelty: number;
}

/** One customer's conversations, each a chain of messages in the order in which they were said. */
export class Threads {
  /** By the message's slot. */
  readonly places: Place[] = [];
  readonly byId = new Map<string, Thread>();
  readonly #words = new Set<string>();

  add(slot: number, message: KeptMessage, terms: string[]): void {
    const thread = this.#thread(message.conversation);
    const wordsBefore = this.#words.size;
    for (const term of terms) if (!isBigram(term)) this.#words.add(term);
    let before = thread.last;
    while (before && inOrder(before.message, message) > 0) before = before.before;
    const after = before ? before.after : thread.first;
    const place: Place = {
      slot,
      message,
      thread,
      before,
      after,
      asks: /[?？]|[吗嗎呢]$/.test(message.text),
      namesTime: NAMES_TIME.test(message.text),
      novelty: Math.log1p(this.#words.size - wordsBefore) / 2,
    };
    this.places[slot] = place;
    thread.terms += terms.length;
    if (before) before.after = place;
    else thread.first = place;
    if (after) after.before = place;
    else thread.last = place;
  }

  messagesOf(conversation: string): KeptMessage[] {
    const messages: KeptMessage[] = [];
    for (let place = this.byId.get(conversation)?.first; place; place = place.after) {
      messages.push(place.message);
    }
    return messages;
  }

  #thread(id: string): Thread {
    const thread = this.byId.get(id) ?? {
      index: this.byId.size,
      first: undefined,
      last: undefined,
      terms: 0,
    };
    this.byId.set(id, thread);
    return thread;
  }
}
