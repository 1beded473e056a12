import { withRoom } from "./grow.js";

/** A posting is one 32-bit number: the slot, then the term's count there in the low byte. */
export const COUNT_BITS = 8;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

const NONE = new Uint32Array(0);

/**
 * A growing list of postings for each term, all in one typed array. Chinese has hundreds of
 * thousands of distinct bigrams, and an array object for each would outweigh what they hold.
 */
export class Postings {
  readonly #ids = new Map<string, number>();
  readonly #starts: number[] = [];
  readonly #lengths: number[] = [];
  /** Blocks that a list has outgrown, by their size. */
  readonly #free = new Map<number, number[]>();
  #pool = new Uint32Array(256);
  #used = 0;

  /** A view that holds until the next `count`. */
  of(term: string): Uint32Array {
    const id = this.#ids.get(term);
    if (id === undefined) return NONE;
    const start = this.#starts[id] ?? 0;
    return this.#pool.subarray(start, start + (this.#lengths[id] ?? 0));
  }

  /** Notes one more use of the term. Slots come in rising order. */
  count(term: string, slot: number): void {
    const id = this.#ids.get(term) ?? this.#register(term);
    const length = this.#lengths[id] ?? 0;
    const lastAt = (this.#starts[id] ?? 0) + length - 1;
    const last = length > 0 ? (this.#pool[lastAt] ?? 0) : 0;
    if (length > 0 && last >>> COUNT_BITS === slot) {
      if ((last & MAX_COUNT) < MAX_COUNT) this.#pool[lastAt] = last + 1;
      return;
    }
    const isFull = length > 0 && (length & (length - 1)) === 0;
    if (isFull) this.#double(id, length);
    this.#pool[(this.#starts[id] ?? 0) + length] = (slot << COUNT_BITS) | 1;
    this.#lengths[id] = length + 1;
  }

  #register(term: string): number {
    const id = this.#ids.size;
    this.#ids.set(term, id);
    this.#starts.push(this.#allocate(1));
    this.#lengths.push(0);
    return id;
  }

  #double(id: number, length: number): void {
    const from = this.#starts[id] ?? 0;
    const to = this.#allocate(length * 2);
    this.#pool.copyWithin(to, from, from + length);
    this.#starts[id] = to;
    const free = this.#free.get(length);
    if (free) free.push(from);
    else this.#free.set(length, [from]);
  }

  #allocate(size: number): number {
    const reused = this.#free.get(size)?.pop();
    if (reused !== undefined) return reused;
    this.#used += size;
    this.#pool = withRoom(this.#pool, this.#used);
    return this.#used - size;
  }
}
