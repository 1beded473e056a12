import { withRoom } from "./grow.js";

/** A posting is one 32-bit number: the slot, then the term's count there in the low byte. */
export const COUNT_BITS = 8;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

/** An entry of the table is a 64-bit hash of its term, and where the term's list is in the pool. */
const [HIGH, LOW, START, LENGTH, ENTRY] = [0, 1, 2, 3, 4];
const MOST_LOAD = 0.7;

/**
 * A growing list of postings for each term, in two typed arrays. Chinese has millions of distinct
 * bigrams, and a `Map` of them spends most of its time in the garbage collector.
 */
export class Postings {
  #table = new Int32Array(64 * ENTRY);
  #terms = 0;
  #pool = new Uint32Array(256);
  #used = 0;
  /** Blocks that a list has outgrown, by the logarithm of their size. */
  readonly #free: number[][] = Array.from({ length: 33 }, () => []);

  /** A view that holds until the next `count`. */
  of(term: string): Uint32Array {
    const entry = this.#entryOf(term);
    const start = this.#table[entry + START] ?? 0;
    return this.#pool.subarray(start, start + (this.#table[entry + LENGTH] ?? 0));
  }

  /** Notes one more use of the term, and says whether it is the first. Slots come in rising order. */
  count(term: string, slot: number): boolean {
    if (this.#terms > (MOST_LOAD * this.#table.length) / ENTRY) this.#growTable();
    const table = this.#table;
    const entry = this.#entryOf(term);
    const length = table[entry + LENGTH] ?? 0;
    const lastAt = (table[entry + START] ?? 0) + length - 1;
    const last = length > 0 ? (this.#pool[lastAt] ?? 0) : 0;
    if (length > 0 && last >>> COUNT_BITS === slot) {
      if ((last & MAX_COUNT) < MAX_COUNT) this.#pool[lastAt] = last + 1;
      return false;
    }
    if (length === 0) this.#terms++;
    const isFull = (length & (length - 1)) === 0;
    if (isFull) table[entry + START] = this.#moveToLarger(table[entry + START] ?? 0, length);
    this.#pool[(table[entry + START] ?? 0) + length] = (slot << COUNT_BITS) | 1;
    table[entry + LENGTH] = length + 1;
    return length === 0;
  }

  #entryOf(term: string): number {
    let high = 0x811c9dc5 | 0;
    let low = term.length;
    for (let at = 0; at < term.length; at++) {
      high = Math.imul(high ^ term.charCodeAt(at), 0x85ebca6b);
      high ^= high >>> 15;
      low = Math.imul(low ^ term.charCodeAt(at), 0xc2b2ae35);
      low ^= low >>> 13;
    }
    return this.#probe(high, low);
  }

  /** The entry with this hash, or else an empty one that is made ready for it. */
  #probe(high: number, low: number): number {
    const table = this.#table;
    const mask = table.length - 1;
    let entry = Math.imul(high, ENTRY) & mask;
    while (table[entry + LENGTH] !== 0) {
      if (table[entry + HIGH] === high && table[entry + LOW] === low) return entry;
      entry = (entry + ENTRY) & mask;
    }
    table[entry + HIGH] = high;
    table[entry + LOW] = low;
    return entry;
  }

  #growTable(): void {
    const old = this.#table;
    this.#table = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + LENGTH] === 0) continue;
      const to = this.#probe(old[from + HIGH] ?? 0, old[from + LOW] ?? 0);
      this.#table[to + START] = old[from + START] ?? 0;
      this.#table[to + LENGTH] = old[from + LENGTH] ?? 0;
    }
  }

  /** Copies a full list to a block of twice its size, and returns where that starts. */
  #moveToLarger(from: number, length: number): number {
    const power = 32 - Math.clz32(length);
    const to = this.#free[power]?.pop() ?? this.#allocate(2 ** power);
    if (length > 0) {
      this.#pool.copyWithin(to, from, from + length);
      this.#free[power - 1]?.push(from);
    }
    return to;
  }

  #allocate(size: number): number {
    this.#used += size;
    this.#pool = withRoom(this.#pool, this.#used);
    return this.#used - size;
  }
}
