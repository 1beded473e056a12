import { fold, terms } from "../text/index.js";

/** The start of a text says what kind it is; the limit keeps the cost of a long one flat. */
const MAX_CHARACTERS = 2000;
/** Few enough that a hash gives no word away, and enough that those of one fit rarely meet. */
const HASH_MASK = 2 ** 22 - 1;
const FNV_PRIME = 0x01000193;
const SPACE = 32;
/** From here up a character (Han, kana, a symbol, half an emoji) means something by itself. */
const FIRST_IDEOGRAPH = 0x2600;

/** How often each hashed feature occurs. */
export type Counts = Map<number, number>;

/** Words and pairs of words, then character n-grams, which survive typing mistakes. */
export type Features = readonly [words: Counts, characters: Counts];

let last: { text: string; features: Features } | undefined;

/** The last answer is kept, because every classifier of a turn asks about the same message. */
export function featuresOf(text: string): Features {
  if (last?.text !== text) {
    const start = text.slice(0, MAX_CHARACTERS);
    last = { text, features: [wordCounts(start), characterCounts(start)] };
  }
  return last.features;
}

export function hashOf(word: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), FNV_PRIME);
  return hash;
}

export function bucketOf(hash: number): number {
  return (hash ^ (hash >>> 15)) & HASH_MASK;
}

function count(counts: Counts, hash: number): void {
  const bucket = bucketOf(hash);
  counts.set(bucket, (counts.get(bucket) ?? 0) + 1);
}

function wordCounts(text: string): Counts {
  const counts: Counts = new Map();
  let previous: number | undefined;
  for (const term of terms(text)) {
    const hash = hashOf(term);
    count(counts, hash);
    if (previous !== undefined) count(counts, hashOf(term, hashOf(" ", previous)));
    previous = hash;
  }
  return counts;
}

/** Three to five characters within a word, one or two of Han text, and each ! and ?. */
function characterCounts(text: string): Counts {
  const plain = fold(text)
    .replace(/\d/g, "0")
    .replace(/[\s,.;:"()。、]+/g, " ");
  const padded = ` ${plain.replace(/[!?]+/g, " $& ").trim()} `;
  const counts: Counts = new Map();
  for (let start = 0; start < padded.length; start++) {
    const isIdeograph = padded.charCodeAt(start) >= FIRST_IDEOGRAPH;
    const shortest = isIdeograph ? 1 : 3;
    const end = Math.min(padded.length, start + (isIdeograph ? 2 : 5));
    let hash = 0x9e3779b9;
    for (let at = start; at < end; at++) {
      const code = padded.charCodeAt(at);
      hash = Math.imul(hash ^ code, FNV_PRIME);
      if (at - start + 1 >= shortest) count(counts, hash);
      if (code === SPACE && at > start) break;
    }
  }
  return counts;
}
