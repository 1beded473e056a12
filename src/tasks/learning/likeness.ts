import { isStopTerm, terms } from "../../text/index.js";

export function cuesOf(text: string): string[] {
  return [...new Set(terms(text).filter((term) => !isStopTerm(term)))];
}

/** The share of the shorter list that is also in the other. */
export function overlap(a: string[], b: string[]): number {
  const shared = a.filter((cue) => b.includes(cue)).length;
  return shared / Math.max(1, Math.min(a.length, b.length));
}
