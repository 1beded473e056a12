import { bucketOf, type Counts, featuresOf, hashOf } from "./features.js";

/** A row of numbers, most of them zero. */
export interface SparseRow {
  columns: number[];
  values: number[];
}

/** A sign that the caller has found by its own means, such as `cue:angry`. Each is a feature. */
export type Mark = string | { name: string; value: number };

export interface Described {
  text: string;
  marks?: readonly Mark[];
  /** How much a mark with no value counts, the same in the fit as in use. Default 0.5. */
  markValue?: number;
}

/** Words and characters each fill half of a unit vector. */
const GROUP_LENGTH = Math.SQRT1_2;
const MARK_SEED = 0x51ed270b;

/** The features that a fit saw, each with its column and its rarity. Holds hashes, never words. */
export class Vocabulary {
  readonly buckets: Int32Array;
  /** Inverse document frequency, by column. */
  readonly rarity: Float32Array;
  readonly #columns = new Map<number, number>();
  /** A feature that the fit never saw has no column, but still takes its share of the row. */
  readonly #unseenRarity: number;

  constructor(buckets: Int32Array, rarity: Float32Array) {
    this.buckets = buckets;
    this.rarity = rarity;
    for (const [column, bucket] of buckets.entries()) this.#columns.set(bucket, column);
    this.#unseenRarity = rarity.reduce((most, value) => Math.max(most, value), 1);
  }

  /** `frequencies` says in how many of the `texts` texts each feature occurs. */
  static fromFrequencies(frequencies: Counts, texts: number, minCount: number): Vocabulary {
    const kept = [...frequencies].filter(([, found]) => found >= minCount);
    return new Vocabulary(
      Int32Array.from(kept, ([bucket]) => bucket),
      Float32Array.from(kept, ([, found]) => 1 + Math.log((1 + texts) / (1 + found))),
    );
  }

  get size(): number {
    return this.buckets.length;
  }

  /** TF-IDF. The dot product of two rows without marks is their cosine. */
  row({ text, marks = [], markValue = 0.5 }: Described): SparseRow {
    const row: SparseRow = { columns: [], values: [] };
    for (const counts of featuresOf(text)) this.#append(row, counts);
    for (const mark of marks) {
      const column = this.#columns.get(markBucket(mark));
      if (column === undefined) continue;
      row.columns.push(column);
      row.values.push(typeof mark === "string" ? markValue : mark.value);
    }
    return row;
  }

  #append({ columns, values }: SparseRow, counts: Counts): void {
    const from = values.length;
    let squares = 0;
    for (const [bucket, times] of counts) {
      const column = this.#columns.get(bucket);
      const rarity = column === undefined ? this.#unseenRarity : (this.rarity[column] ?? 0);
      const value = times === 1 ? rarity : rarity * (1 + Math.log(times));
      squares += value * value;
      if (column === undefined) continue;
      columns.push(column);
      values.push(value);
    }
    const scale = GROUP_LENGTH / Math.sqrt(squares);
    for (let i = from; i < values.length; i++) values[i] = (values[i] ?? 0) * scale;
  }
}

/** Each feature of a text, once. */
export function bucketsOf({ text, marks = [] }: Described): Set<number> {
  const [words, characters] = featuresOf(text);
  return new Set([...words.keys(), ...characters.keys(), ...marks.map(markBucket)]);
}

function markBucket(mark: Mark): number {
  return bucketOf(hashOf(typeof mark === "string" ? mark : mark.name, MARK_SEED));
}
