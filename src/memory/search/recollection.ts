import { type History, historyOf } from "../facts/history.js";
import type { KeptMessage, KeptSummary, Statement, Stored } from "../storage/entries.js";
import type { Fact } from "../types.js";
import { EntryIndex } from "./entry-index.js";
import { Threads } from "./threads.js";

/** All that is remembered of one customer, decrypted. It exists only in the process. */
export class Recollection {
  readonly messages = new EntryIndex<KeptMessage>();
  readonly statements = new EntryIndex<Statement>();
  readonly summaries = new EntryIndex<KeptSummary>();
  readonly threads = new Threads();
  readonly speakers = new Set<string>();
  #history: History | undefined;

  put({ entry, vector }: Stored): void {
    if (entry.kind === "summary") this.summaries.put({ entry, vector });
    else if (entry.kind === "message") this.#putMessage({ entry, vector });
    else {
      this.statements.put({ entry, vector });
      this.#history = undefined;
    }
  }

  #putMessage(stored: Stored<KeptMessage>): void {
    const added = this.messages.put(stored);
    if (!added) return;
    const { entry } = stored;
    if (entry.speaker) this.speakers.add(entry.speaker);
    this.threads.add(entry, added);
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
}
