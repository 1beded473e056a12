import type { ReadCall } from "./calls.js";
import type { Deed } from "./deeds.js";
import { hasStrayAmount, strayIdentifier } from "./particulars.js";

/** A clause that may claim something, with what the rest of the reply adds. */
export interface Statement extends Deed {
  /** All that the reply says was done, in order. */
  deeds: readonly Deed[];
  identifiers: string[];
  /** Its sentence, or any part of the reply, asks for a yes or a detail first. */
  sentenceAsks: boolean;
  replyAsks: boolean;
  /** The reply says somewhere that something failed or waits. */
  admitsSetback: boolean;
}

export interface Facts {
  calls: readonly ReadCall[];
  handedOver: boolean;
  sources: readonly string[];
}

/** Whether there are such calls, and the statement's order number and amount are theirs. */
export function concerns(statement: Statement, calls: readonly ReadCall[]): boolean {
  if (calls.length === 0 || hasStrayAmount(statement.clause.text, calls)) return false;
  return strayIdentifier(statement.identifiers, calls) === undefined;
}
