import type { Embedder, Reranker } from "../types.js";
import type { ModelThread } from "./model-thread.js";

/** The excerpts of four searches, and about 0.4 s of work on one core. */
const BUSY_PASSAGES = 16;

export function threadEmbedder(thread: ModelThread, id: string): Embedder {
  return {
    id,
    embed: (texts, priority = "interactive") => thread.call("embed", { id, texts, priority }),
  };
}

export function threadReranker(thread: ModelThread, id: string): Reranker {
  let waiting = 0;
  return {
    id,
    get busy() {
      return waiting >= BUSY_PASSAGES;
    },
    async score(query, passages) {
      waiting += passages.length;
      try {
        return await thread.call("score", { id, query, passages });
      } finally {
        waiting -= passages.length;
      }
    },
  };
}
