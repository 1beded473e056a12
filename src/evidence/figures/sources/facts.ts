import { LRUCache } from "lru-cache";
import { readJson } from "./read-json.js";
import { readText } from "./read-text.js";
import type { Fact } from "./row.js";

/** Each streamed sentence is checked against the same sources, so they are kept for one turn. */
const cache = new LRUCache<string, Fact[]>({
  maxSize: 4_000_000,
  sizeCalculation: (_, source) => source.length + 100,
  ttl: 30_000,
  ttlAutopurge: true,
});

/** JSON may come after a few words of prose, or as one value a line. */
function readMixed(source: string): Fact[] | undefined {
  const start = source.search(/\{\s*"|\[\s*[[{]/);
  if (start < 0) return undefined;
  const end = Math.max(source.lastIndexOf("}"), source.lastIndexOf("]")) + 1;
  const json = source.slice(start, end);
  const facts = readJson(json) ?? readJson(`[${json.replace(/\}\s*\n\s*\{/g, "},{")}]`);
  return facts && [...readText(`${source.slice(0, start)}\n${source.slice(end)}`), ...facts];
}

/** Every value that a source states, each in its row and column. */
export function factsOf(source: string): Fact[] {
  const facts = cache.get(source) ?? readJson(source) ?? readMixed(source) ?? readText(source);
  cache.set(source, facts);
  return facts;
}
