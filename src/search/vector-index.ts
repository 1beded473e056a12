import { withRoom } from "./grow.js";
import { SignBits } from "./sign-bits.js";
import { type Scored, type SlotFilter, topSlots } from "./top.js";

/** How many vectors are compared in full: this many, or this share. Their signs choose which. */
const SHORTLIST = { least: 1000, share: 0.02 };
const ANY_SCORE = Number.NEGATIVE_INFINITY;

/** Quantized vectors of one model in one flat array, at slots that the caller chooses. */
export class VectorIndex {
  #width = 0;
  #slots = 0;
  #values = new Int8Array(0);
  readonly #signs = new SignBits();
  /** One over each vector's length; 0 where a slot is empty. */
  #scales = new Float32Array(0);

  /** `quantized` comes from `quantize`. */
  set(slot: number, quantized: Uint8Array): void {
    this.#width ||= quantized.length;
    const width = this.#width;
    if (quantized.length !== width) {
      throw new RangeError(`A vector of ${quantized.length} numbers among vectors of ${width}.`);
    }
    this.#slots = Math.max(this.#slots, slot + 1);
    this.#values = withRoom(this.#values, this.#slots * width);
    this.#scales = withRoom(this.#scales, this.#slots);

    const values = this.#values.subarray(slot * width, (slot + 1) * width);
    values.set(quantized);
    this.#signs.set(slot, values);
    let squares = 0;
    for (let i = 0; i < width; i++) squares += (values[i] ?? 0) * (values[i] ?? 0);
    this.#scales[slot] = 1 / (Math.sqrt(squares) || 1);
  }

  remove(slot: number): void {
    this.#scales[slot] = 0;
  }

  has(slot: number): boolean {
    return (this.#scales[slot] ?? 0) > 0;
  }

  /** The cosine with a unit vector; 0 where the slot is empty. */
  similarity(query: Float32Array, slot: number): number {
    const values = this.#values;
    const width = this.#width;
    const start = slot * width;
    // Two sums, so that one addition need not wait for the last.
    let even = 0;
    let odd = width % 2 ? (query[width - 1] ?? 0) * (values[start + width - 1] ?? 0) : 0;
    for (let i = 1; i < width; i += 2) {
      even += (query[i - 1] ?? 0) * (values[start + i - 1] ?? 0);
      odd += (query[i] ?? 0) * (values[start + i] ?? 0);
    }
    return (even + odd) * (this.#scales[slot] ?? 0);
  }

  /** The vectors nearest to a unit vector, best first, each with its cosine. */
  nearest(query: Float32Array, count: number, accept: SlotFilter = () => true): Scored[] {
    const filled = (slot: number): boolean => this.has(slot);
    const usable = (slot: number): boolean => this.has(slot) && accept(slot);
    const compared = Math.max(count, SHORTLIST.least, Math.round(this.#slots * SHORTLIST.share));
    if (this.#slots <= compared) {
      const every = Array.from({ length: this.#slots }, (_, slot) => slot);
      return this.#best(query, every.filter(usable), count);
    }
    const rough = this.#signs.scores(query, this.#slots);
    const shortlist = (filter: SlotFilter): number[] =>
      topSlots(rough, compared, { above: ANY_SCORE, accept: filter }).map(({ slot }) => slot);
    // Asking the filter about thousands costs more than the search, and it seldom refuses many.
    const near = this.#best(query, shortlist(filled), 2 * count).filter(({ slot }) => accept(slot));
    return near.length >= count
      ? near.slice(0, count)
      : this.#best(query, shortlist(usable), count);
  }

  #best(query: Float32Array, slots: number[], count: number): Scored[] {
    const cosines = new Float32Array(this.#slots).fill(ANY_SCORE);
    for (const slot of slots) cosines[slot] = this.similarity(query, slot);
    return topSlots(cosines, count, { above: ANY_SCORE });
  }
}
