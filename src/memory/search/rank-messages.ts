import type { Query } from "./query.js";
import type { Recollection } from "./recollection.js";

export interface MessageScores {
  /** By slot: what a message matches by itself. */
  words: Float32Array;
  cosines: Float32Array;
  /** By slot: with what its place in the conversation adds. */
  total: Float32Array;
}

export function rankMessages({ messages }: Recollection, query: Query): MessageScores {
  const words = messages.wordScores(messages.weigh(query.terms));
  const cosines = messages.cosines(query);
  return { words, cosines, total: words.map((score, slot) => score + (cosines[slot] ?? 0)) };
}
