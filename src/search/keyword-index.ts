import { COUNT_BITS, MAX_COUNT, Postings } from "./postings.js";

export interface Bm25 {
  /** How slowly repeats of a term stop counting. */
  k1: number;
  /** How far a long text is marked down, from 0 to 1. */
  b: number;
}

/** Stands for the length of a text or a group that was removed. */
export const REMOVED = -1;

type Weights = Iterable<readonly [term: string, weight: number]>;

/** Runs of neighbouring slots, which are removed together. */
export interface Groups {
  /** Each slot's group. Left out, each is a group of its own. */
  of?: readonly number[];
  /** Each group's number of terms, or `REMOVED`. */
  lengths: readonly number[];
  /** How many are not removed. */
  size: number;
}

const countIn = (posting = 0): number => posting & MAX_COUNT;

function groupOf(posting: number | undefined, groups: Groups["of"]): number {
  const slot = (posting ?? 0) >>> COUNT_BITS;
  return groups ? (groups[slot] ?? 0) : slot;
}

/** BM25 in memory. Texts take slots in the order they are added, and a slot is never reused. */
export class KeywordIndex {
  readonly #postings = new Postings();
  readonly #lengths: number[] = [];
  readonly #bm25: Bm25;
  #size = 0;
  #totalLength = 0;

  constructor(bm25: Bm25 = { k1: 1.2, b: 0.75 }) {
    this.#bm25 = bm25;
  }

  /** How many texts it holds, not counting removed ones. */
  get size(): number {
    return this.#size;
  }

  /** Returns the text's slot. `onNew` hears each term that no earlier text has held. */
  add(terms: readonly string[], onNew?: (term: string) => void): number {
    const slot = this.#lengths.push(terms.length) - 1;
    for (const term of terms) if (this.#postings.count(term, slot)) onNew?.(term);
    this.#size++;
    this.#totalLength += terms.length;
    return slot;
  }

  /** The text stops counting at once, but its postings stay in memory as long as the index does. */
  remove(slot: number): void {
    const length = this.#lengths[slot] ?? REMOVED;
    if (length === REMOVED) return;
    this.#lengths[slot] = REMOVED;
    this.#size--;
    this.#totalLength -= length;
  }

  /** How many texts hold the term. */
  frequency(term: string): number {
    const postings = this.#postings.of(term);
    if (this.#size === this.#lengths.length) return postings.length;
    let live = 0;
    for (const posting of postings) if (this.#lengths[posting >>> COUNT_BITS] !== REMOVED) live++;
    return live;
  }

  idf(term: string): number {
    return idf(this.frequency(term), this.#size);
  }

  /**
   * Each slot's score. A term counts by its weight, which for plain BM25 is its `idf`: a text of
   * average length that holds every term once scores the sum of the weights.
   */
  scores(weights: Weights): Float32Array {
    return this.groupScores(weights, this.#texts());
  }

  /** The same for groups of texts, each taken as one long text, without indexing them again. */
  groupScores(weights: Weights, groups: Groups): Float32Array {
    const scores = new Float32Array(groups.lengths.length);
    for (const [term, weight] of weights) {
      this.eachHolding(
        term,
        (group, score) => {
          scores[group] = (scores[group] ?? 0) + weight * score;
        },
        groups,
      );
    }
    return scores;
  }

  /** Visits only the texts, or groups, that hold the term, with their score for a weight of 1. */
  eachHolding(
    term: string,
    visit: (slot: number, score: number) => void,
    { of, lengths, size }: Groups = this.#texts(),
  ): void {
    const { k1, b } = this.#bm25;
    const fixed = k1 * (1 - b);
    const perTerm = (k1 * b * size) / this.#totalLength;
    const postings = this.#postings.of(term);
    for (let i = 0; i < postings.length; ) {
      const group = groupOf(postings[i], of);
      let count = 0;
      do count += countIn(postings[i++]);
      while (i < postings.length && groupOf(postings[i], of) === group);
      const length = lengths[group] ?? REMOVED;
      if (length !== REMOVED) visit(group, (count * (k1 + 1)) / (count + fixed + perTerm * length));
    }
  }

  #texts(): Groups {
    return { size: this.#size, lengths: this.#lengths };
  }
}

/** The weight of a term that `frequency` out of `size` texts hold. Never negative. */
export function idf(frequency: number, size: number): number {
  return Math.log(1 + (size - frequency + 0.5) / (frequency + 0.5));
}
