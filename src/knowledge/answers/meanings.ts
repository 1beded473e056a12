import { LRUCache } from "lru-cache";
import type { Embedder } from "../../models/types.js";
import { topicsOf } from "./topics.js";

const REMEMBERED_TEXTS = 10_000;

export interface Meaning {
  /** Undefined without an embedder. */
  vector: Float32Array | undefined;
  topics: number[];
}

export async function meaningsOf(texts: string[], embedder?: Embedder): Promise<Meaning[]> {
  const vectors = texts.length > 0 ? await embedder?.embed(texts) : [];
  return texts.map((text, at) => {
    const vector = vectors?.[at];
    return { vector, topics: topicsOf({ text, vector }, embedder) };
  });
}

/** `meaningsOf` for the documents' own words, which are asked about again and again. */
export function rememberedMeanings(): typeof meaningsOf {
  const known = new LRUCache<string, Meaning>({ max: REMEMBERED_TEXTS });
  return async (texts, embedder) => {
    const keyOf = (text: string): string => `${embedder?.id}\n${text}`;
    const found = new Map(texts.map((text) => [text, known.get(keyOf(text))]));
    const missing = [...found.keys()].filter((text) => !found.get(text));
    for (const [at, meaning] of (await meaningsOf(missing, embedder)).entries()) {
      const text = missing[at] ?? "";
      found.set(text, meaning);
      known.set(keyOf(text), meaning);
    }
    return texts.map((text) => found.get(text) as Meaning);
  };
}
