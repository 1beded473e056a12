import { idf, KeywordIndex, type Scored, VectorIndex } from "../../search/index.js";
import { type Entry, type Stored, wordsOf } from "../storage/entries.js";
import type { Query } from "./query.js";
import { contentTerms, isBigram, isCharacter } from "./words.js";

/** A lone Han character says less than a bigram, and each is counted in two bigrams as well. */
const CHARACTER_WEIGHT = 0.6;
/** Weighed among a few messages alone, any word that they hold would look common. */
const UNSEEN = 100;
const BM25 = { k1: 0.9, b: 0.3 };

export interface Indexed {
  slot: number;
  terms: number;
  /** How many of its words the index did not hold before. */
  newWords: number;
}

/** The cosine with one query. 0 where its model made no vector. */
export interface Likeness {
  of(slot: number): number;
  nearest(count: number): Scored[];
}

/** One customer's entries of one kind, indexed by words and by meaning. */
export class EntryIndex<Kind extends Entry> {
  /** By slot. An entry that was written again with other words leaves a gap. */
  readonly entries: (Kind | undefined)[] = [];
  readonly #slots = new Map<string, number>();
  readonly #keywords = new KeywordIndex(BM25);
  /** By model, so that vectors never mix while a change of model is under way. */
  readonly #vectors = new Map<string, VectorIndex>();

  get size(): number {
    return this.#slots.size;
  }

  slotOf(id: string): number | undefined {
    return this.#slots.get(id);
  }

  get(id: string): Kind | undefined {
    return this.entries[this.#slots.get(id) ?? -1];
  }

  all(): Kind[] {
    return this.entries.filter((entry) => entry !== undefined);
  }

  /** Says how the entry was indexed, unless the index had those words already. */
  put({ entry, vector }: Stored<Kind>): Indexed | undefined {
    const old = this.#slots.get(entry.id);
    const known = old === undefined ? undefined : this.entries[old];
    const added = known && wordsOf(known) === wordsOf(entry) ? undefined : this.#index(entry, old);
    const slot = added?.slot ?? old ?? 0;
    this.entries[slot] = entry;
    if (vector) {
      const index = this.#vectors.get(vector.model) ?? new VectorIndex();
      this.#vectors.set(vector.model, index);
      index.set(slot, vector.bytes);
    }
    return added;
  }

  #index(entry: Kind, old: number | undefined): Indexed {
    if (old !== undefined) {
      this.#keywords.remove(old);
      this.entries[old] = undefined;
    }
    const terms = contentTerms(wordsOf(entry));
    let newWords = 0;
    const slot = this.#keywords.add(terms, (term) => {
      if (!isBigram(term)) newWords++;
    });
    this.#slots.set(entry.id, slot);
    return { slot, terms: terms.length, newWords };
  }

  /** How much each term counts here. The weights add up to 1. */
  weigh(terms: string[]): [term: string, weight: number][] {
    const weights = terms.map(
      (term) =>
        idf(this.#keywords.frequency(term), this.size + UNSEEN) *
        (isCharacter(term) ? CHARACTER_WEIGHT : 1),
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return terms.map((term, index) => [term, (weights[index] ?? 0) / total]);
  }

  /** By slot: about 1 for an entry that holds every term. */
  wordScores(weights: Iterable<readonly [string, number]>): Float32Array {
    return this.#keywords.scores(weights);
  }

  eachHolding(term: string, visit: (slot: number, score: number) => void): void {
    this.#keywords.eachHolding(term, visit);
  }

  likeness({ vector }: Pick<Query, "vector">): Likeness {
    const index = vector && this.#vectors.get(vector.model);
    if (!index) return { of: () => 0, nearest: () => [] };
    const known = new Float32Array(this.entries.length);
    return {
      of(slot) {
        if (!known[slot] && index.has(slot)) known[slot] = index.similarity(vector.values, slot);
        return known[slot] ?? 0;
      },
      nearest(count) {
        const nearest = index.nearest(vector.values, count);
        for (const { slot, score } of nearest) known[slot] = score;
        return nearest;
      },
    };
  }
}
