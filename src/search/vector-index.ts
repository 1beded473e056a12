import { withRoom } from "./grow.js";
import { type Scored, type SlotFilter, topSlots } from "./top.js";

/** How many vectors are compared in full: this many, or this share. Their signs choose which. */
const SHORTLIST = { least: 1000, share: 0.02 };
const ANY_SCORE = Number.NEGATIVE_INFINITY;

/** Quantized vectors of one model in one flat array, at slots that the caller chooses. */
export class VectorIndex {
  #width = 0;
  #slots = 0;
  #values = new Int8Array(0);
  /** One bit a number, for a first pass over large collections. */
  #signs = new Uint8Array(0);
  /** One over each vector's length; 0 where a slot is empty. */
  #scales = new Float32Array(0);

  /** `quantized` comes from `quantize`. */
  set(slot: number, quantized: Uint8Array): void {
    this.#width ||= quantized.length;
    const width = this.#width;
    if (quantized.length !== width) {
      throw new RangeError(`A vector of ${quantized.length} numbers among vectors of ${width}.`);
    }
    const bytes = Math.ceil(width / 8);
    this.#slots = Math.max(this.#slots, slot + 1);
    this.#values = withRoom(this.#values, this.#slots * width);
    this.#signs = withRoom(this.#signs, this.#slots * bytes);
    this.#scales = withRoom(this.#scales, this.#slots);

    const [values, signs] = [this.#values, this.#signs];
    values.set(quantized, slot * width);
    let squares = 0;
    for (let byte = 0, i = 0; byte < bytes; byte++) {
      let bits = 0;
      for (let bit = 0; bit < 8 && i < width; bit++, i++) {
        const value = values[slot * width + i] ?? 0;
        squares += value * value;
        bits |= Number(value > 0) << bit;
      }
      signs[slot * bytes + byte] = bits;
    }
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
  nearest(query: Float32Array, count: number, accept?: SlotFilter): Scored[] {
    const usable = (slot: number): boolean => this.has(slot) && (!accept || accept(slot));
    const cosines = new Float32Array(this.#slots).fill(ANY_SCORE);
    const compared = Math.max(count, SHORTLIST.least, Math.round(this.#slots * SHORTLIST.share));
    for (const slot of this.#shortlist(query, compared, usable)) {
      cosines[slot] = this.similarity(query, slot);
    }
    return topSlots(cosines, count, { above: ANY_SCORE });
  }

  #shortlist(query: Float32Array, count: number, accept: SlotFilter): number[] {
    const slots = this.#slots;
    if (slots <= count) return Array.from({ length: slots }, (_, slot) => slot).filter(accept);
    const table = productsBySigns(query);
    const signs = this.#signs;
    const bytes = Math.ceil(this.#width / 8);
    const rough = new Float32Array(slots);
    for (let slot = 0, at = 0; slot < slots; slot++) {
      let sum = 0;
      for (let byte = 0; byte < bytes; byte++) sum += table[(byte << 8) | (signs[at++] ?? 0)] ?? 0;
      rough[slot] = sum;
    }
    return topSlots(rough, count, { above: ANY_SCORE, accept }).map(({ slot }) => slot);
  }
}

/** For each eight numbers of the query, their product with each of the 256 patterns of signs. */
function productsBySigns(query: Float32Array): Float32Array {
  const table = new Float32Array(Math.ceil(query.length / 8) * 256);
  for (let at = 0; at < table.length; at++) {
    const pattern = at & 255;
    if (pattern === 0) continue;
    const highest = 31 - Math.clz32(pattern);
    table[at] = (table[at ^ (1 << highest)] ?? 0) + (query[(at >> 8) * 8 + highest] ?? 0);
  }
  return table;
}
