import { withRoom } from "./grow.js";

/** Eight numbers of a unit vector sum to under 3, so their products then fit 16 bits. */
const SCALE = 2 ** 13;

/** One bit for each number of each vector, for a first pass over large collections. */
export class SignBits {
  #words = new Uint32Array(0);

  set(slot: number, values: Int8Array): void {
    const size = Math.ceil(values.length / 32);
    this.#words = withRoom(this.#words, (slot + 1) * size);
    for (let word = 0, i = 0; word < size; word++) {
      let bits = 0;
      for (let bit = 0; bit < 32 && i < values.length; bit++, i++) {
        bits |= Number((values[i] ?? 0) > 0) << bit;
      }
      this.#words[slot * size + word] = bits;
    }
  }

  /** For each slot, a score that rises with its vector's cosine with the query, roughly. */
  scores(query: Float32Array, slots: number): Float32Array {
    const size = Math.ceil(query.length / 32);
    const table = productsBySigns(query, size * 4);
    const words = this.#words;
    const scores = new Float32Array(slots);
    for (let slot = 0, at = 0; slot < slots; slot++) {
      let sum = 0;
      for (let row = 0; row < table.length; row += 1024) {
        const bits = words[at++] ?? 0;
        sum += table[row + (bits & 255)] ?? 0;
        sum += table[row + 256 + ((bits >>> 8) & 255)] ?? 0;
        sum += table[row + 512 + ((bits >>> 16) & 255)] ?? 0;
        sum += table[row + 768 + (bits >>> 24)] ?? 0;
      }
      scores[slot] = sum;
    }
    return scores;
  }
}

/** For each eight numbers of the query, their product with each of the 256 patterns of signs. */
function productsBySigns(query: Float32Array, rows: number): Int16Array {
  const table = new Int16Array(rows * 256);
  for (let at = 0; at < table.length; at++) {
    const pattern = at & 255;
    if (pattern === 0) continue;
    const highest = 31 - Math.clz32(pattern);
    const product = Math.round(SCALE * (query[(at >> 8) * 8 + highest] ?? 0));
    table[at] = (table[at ^ (1 << highest)] ?? 0) + product;
  }
  return table;
}
