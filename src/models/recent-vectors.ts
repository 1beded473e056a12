import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Embedder } from "./types.js";

const REMEMBERED_TEXTS = 2000;
/** Long enough for a conversation's next turn, and short enough to outlive no erasure by much. */
const REMEMBERED_MS = 10 * 60_000;

const wrapped = new WeakMap<Embedder, Embedder>();

/**
 * Computes an interactive text's vector once, however many stages ask and even if they ask at the
 * same time. Callers share the vectors, so none may change one. The texts themselves are not kept.
 */
export function rememberingRecent(embedder: Embedder): Embedder {
  const remembering = wrapped.get(embedder) ?? remember(embedder);
  wrapped.set(embedder, remembering);
  return remembering;
}

function remember(embedder: Embedder): Embedder {
  const recent = new LRUCache<string, Promise<Float32Array>>({
    max: REMEMBERED_TEXTS,
    ttl: REMEMBERED_MS,
    ttlAutopurge: true,
  });
  return {
    id: embedder.id,
    embed(texts, priority = "interactive") {
      if (priority === "bulk") return embedder.embed(texts, priority);
      const missing: string[] = [];
      const computed = Promise.resolve().then(() =>
        missing.length > 0 ? embedder.embed(missing, priority) : [],
      );
      const vectorOf = (text: string): Promise<Float32Array> => {
        const key = createHash("sha256").update(text).digest("base64");
        const known = recent.get(key);
        if (known) return known;
        const place = missing.push(text) - 1;
        const vector = computed.then((vectors) => vectors[place] as Float32Array);
        recent.set(key, vector);
        vector.catch(() => recent.delete(key));
        return vector;
      };
      return Promise.all(texts.map(vectorOf));
    },
  };
}
