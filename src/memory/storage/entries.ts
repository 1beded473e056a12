import type { Language } from "../../text/index.js";
import type { Fact, Message, OutsideText, Summary } from "../types.js";

interface Kept {
  id: string;
  at: number;
  /** Breaks ties between equal times. Given at the first write. */
  order?: number;
}

export interface KeptMessage extends Kept, Message {
  kind: "message";
  conversation: string;
  source?: OutsideText["source"];
}

/** What a statement does to earlier ones about the same subject and attribute. */
export type Effect = "add" | "replace" | "retract" | "fill";

/**
 * A fact as it was stated. Statements never change: which are in force is worked out from their
 * order, so a late job, an old transcript or a merge cannot put a stale value on top.
 */
export interface Statement extends Kept, Omit<Fact, "text" | "standing" | "replacedAt"> {
  kind: "fact";
  effect: Effect;
  language: Language;
  /** The fact that staff corrected with this one. */
  corrects?: string;
}

/** Its id is that of its conversation. */
export interface KeptSummary extends Kept, Summary {
  kind: "summary";
  /** The last message that it has taken in. */
  through: string;
}

export type Entry = KeptMessage | Statement | KeptSummary;

export interface Vector {
  model: string;
  bytes: Uint8Array;
}

export interface Stored<Kind extends Entry = Entry> {
  entry: Kind;
  vector?: Vector | undefined;
}

export function inOrder(a: Kept, b: Kept): number {
  return a.at - b.at || (a.order ?? 0) - (b.order ?? 0);
}

/** The words by which an entry is found. */
export function wordsOf(entry: Entry): string {
  if (entry.kind !== "fact") return entry.text;
  return entry.quote.includes(entry.value) ? entry.quote : `${entry.quote} ${entry.value}`;
}
