import { type History, historyOf } from "../facts/history.js";
import {
  inOrder,
  type KeptMessage,
  type KeptSummary,
  type Statement,
  type Stored,
} from "../storage/entries.js";
import type { Fact } from "../types.js";
import { Shelf } from "./shelf.js";

/** All that is remembered of one customer, decrypted. It exists only in the process. */
export class Recollection {
  readonly messages = new Shelf<KeptMessage>();
  readonly statements = new Shelf<Statement>();
  readonly summaries = new Shelf<KeptSummary>();
  /** Each conversation's message slots, in the order in which they were said. */
  readonly threads = new Map<string, number[]>();
  readonly speakers = new Set<string>();
  #history: History | undefined;

  put({ entry, vector }: Stored): void {
    if (entry.kind === "summary") this.summaries.put({ entry, vector });
    else if (entry.kind === "message") this.#putMessage({ entry, vector });
    else if (this.statements.put({ entry, vector })) this.#history = undefined;
  }

  #putMessage(stored: Stored<KeptMessage>): void {
    const added = this.messages.put(stored);
    if (!added) return;
    const { entry } = stored;
    if (entry.speaker) this.speakers.add(entry.speaker);
    const thread = this.threads.get(entry.conversation) ?? [];
    this.threads.set(entry.conversation, thread);
    const isEarlier = (slot: number) => inOrder(this.messages.entries[slot] ?? entry, entry) <= 0;
    thread.splice(thread.findLastIndex(isEarlier) + 1, 0, added.slot);
  }

  get history(): History {
    this.#history ??= historyOf(this.statements.all());
    return this.#history;
  }

  /** In force, and not expired even if the clean-up has yet to run. */
  currentFacts(now: number): Fact[] {
    return this.history.facts.filter(
      ({ replacedAt, expiresAt }) => replacedAt === null && (expiresAt ?? now + 1) > now,
    );
  }

  conversation(id: string): KeptMessage[] {
    return (this.threads.get(id) ?? []).flatMap((slot) => this.messages.entries[slot] ?? []);
  }
}
