import type { Message, OutsideText, Statement, Summary } from "../types.js";

export type { Statement };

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
