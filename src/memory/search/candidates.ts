import { idf, topSlots } from "../../search/index.js";
import type { Likeness } from "./entry-index.js";
import type { Query } from "./query.js";
import type { Recollection } from "./recollection.js";
import { NONE, type Place, type Threads } from "./threads.js";

/** What a term is worth to the messages one and two places away. */
const [NEXT, NEXT_BUT_ONE] = [0.8, 0.7];
/** How many messages words and meaning each put forward to be scored in full. */
const CANDIDATES = 300;
const [K1, B] = [1.2, 0.5];

/** What a query matches. Arrays go by message slot, or by conversation. */
export interface Matches {
  candidates: Place[];
  words: Float32Array;
  mostWords: number;
  wordsNearby: Float32Array;
  wordsByThread: Float32Array;
  likeness: Likeness;
  cosineByThread: Float32Array;
}

function add(scores: Float32Array, index: number, score: number): void {
  scores[index] = (scores[index] ?? 0) + score;
}

/** Sums the terms' scores one term at a time, so a question and its answer can each hold a part. */
class WordSums {
  readonly own: Float32Array;
  readonly nearby: Float32Array;
  /** For each term, how many messages of each conversation hold it. */
  readonly counts: Float32Array[] = [];
  readonly #threads: Threads;
  /** The most that the present term has given each message. */
  readonly #lent: Float32Array;

  constructor(threads: Threads) {
    this.#threads = threads;
    this.own = new Float32Array(threads.places.length);
    this.nearby = this.own.slice();
    this.#lent = this.own.slice();
  }

  addTerm(messages: Recollection["messages"], term: string, weight: number): void {
    const threads = this.#threads;
    const counts = new Float32Array(threads.byId.size);
    this.counts.push(counts);
    this.#lent.fill(0);
    messages.eachHolding(term, (slot, unweighted) => {
      const score = weight * unweighted;
      const before = threads.previous(slot);
      const after = threads.next(slot);
      add(this.own, slot, score);
      add(counts, threads.threadIndex[slot] ?? 0, 1);
      this.#lend(slot, score);
      this.#lend(before, score * NEXT);
      this.#lend(after, score * NEXT);
      this.#lend(threads.previous(before), score * NEXT_BUT_ONE);
      this.#lend(threads.next(after), score * NEXT_BUT_ONE);
    });
  }

  #lend(slot: number, score: number): void {
    if (slot === NONE) return;
    const gain = score - (this.#lent[slot] ?? 0);
    if (gain <= 0) return;
    this.#lent[slot] = score;
    add(this.nearby, slot, gain);
  }
}

/** BM25 with each conversation as one text, as a share of the query's whole weight. */
function scoreThreads({ byId }: Threads, countsByTerm: Float32Array[]): Float32Array {
  const lengths = [...byId.values()].map(({ terms }) => terms);
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  const scores = new Float32Array(lengths.length);
  let total = 0;
  for (const counts of countsByTerm) {
    const holding = counts.reduce((sum, count) => sum + Math.sign(count), 0);
    const weight = idf(holding, lengths.length);
    total += weight;
    counts.forEach((count, index) => {
      const saturation = K1 * (1 - B + (B * (lengths[index] ?? 0)) / average);
      add(scores, index, (weight * count * (K1 + 1)) / (count + saturation));
    });
  }
  return scores.map((score) => score / (total || 1));
}

function inPeriods({ places }: Threads, { periods }: Query): Place[] {
  if (periods.length === 0) return [];
  const within = ({ message: { at } }: Place) =>
    periods.some(({ from, to }) => at >= from && at < to);
  return places.filter(within).slice(-CANDIDATES);
}

export function matchesOf({ messages, threads }: Recollection, query: Query, top: number): Matches {
  const sums = new WordSums(threads);
  for (const [term, weight] of messages.weigh(query.terms)) sums.addTerm(messages, term, weight);
  const count = Math.max(top, CANDIDATES);
  const likeness = messages.likeness(query);
  const found = [...topSlots(sums.nearby, count), ...likeness.nearest(count)];
  const places = found.map(({ slot }) => threads.places[slot] as Place);
  const candidates = [...new Set([...places, ...inPeriods(threads, query)])];

  const cosineByThread = new Float32Array(threads.byId.size);
  for (const { slot } of candidates) {
    const thread = threads.threadIndex[slot] ?? 0;
    cosineByThread[thread] = Math.max(cosineByThread[thread] ?? 0, likeness.of(slot));
  }
  return {
    candidates,
    words: sums.own,
    mostWords: Math.max(0, ...candidates.map(({ slot }) => sums.own[slot] ?? 0)),
    wordsNearby: sums.nearby,
    wordsByThread: scoreThreads(threads, sums.counts),
    likeness,
    cosineByThread,
  };
}
