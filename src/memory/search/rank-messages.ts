import { idf } from "../../search/index.js";
import { DAY_MS } from "../facts/attributes.js";
import type { Query } from "./query.js";
import type { Recollection } from "./recollection.js";
import type { Place } from "./threads.js";

/** What each signal of `signalsOf` counts for. `scripts/memory/fit-ranking.ts` finds these. */
export const WEIGHTS = {
  words: 1.2,
  wordsNearby: 3.9,
  wordsInConversation: 1.7,
  meaning: 3.7,
  meaningOfQuestion: 2.2,
  meaningOfOwnLast: 2.1,
  meaningInConversation: 3.9,
  speaker: 2.6,
  inPeriod: 2.4,
  nearPeriod: 2.3,
  namesTime: 0.6,
  answersWhen: 1.3,
  novelty: 1.2,
  opens: 1.2,
};
/** Brings a good message's score near that of a good fact. */
const SCALE = 1 / 8;
/** What a term is worth to the messages one and two places away. */
const [NEXT, NEXT_BUT_ONE] = [0.8, 0.7];
/** People tell of a thing for some days after it. */
const TOLD_WITHIN_MS = 7 * DAY_MS;
const ASKS_WHEN =
  /\b(?:when|how long|(?:what|which) (?:year|month|day|date))\b|什么时候|哪[一]?[天年]|几[月号]|多久/;

export type Signals = typeof WEIGHTS;

/** What a query matches. Arrays go by message slot, or by conversation. */
export interface Matches {
  words: Float32Array;
  mostWords: number;
  wordsNearby: Float32Array;
  wordsByThread: Float32Array;
  cosines: Float32Array;
  cosineByThread: Float32Array;
  asksWhen: boolean;
}

function raise(scores: Float32Array, index: number | undefined, score: number): void {
  if (index !== undefined && score > (scores[index] ?? 0)) scores[index] = score;
}

function addTo(sums: Float32Array, scores: Float32Array): void {
  for (let index = 0; index < sums.length; index++) {
    sums[index] = (sums[index] ?? 0) + (scores[index] ?? 0);
  }
}

/** One term's scores, lent to the neighbouring messages and counted by conversation. */
function spread(scores: Float32Array, { threads }: Recollection) {
  const nearby = scores.slice();
  const counts = new Float32Array(threads.byId.size);
  for (let slot = 0; slot < scores.length; slot++) {
    const score = scores[slot] ?? 0;
    const place = score > 0 && threads.places[slot];
    if (!place) continue;
    raise(nearby, place.before?.slot, score * NEXT);
    raise(nearby, place.after?.slot, score * NEXT);
    raise(nearby, place.before?.before?.slot, score * NEXT_BUT_ONE);
    raise(nearby, place.after?.after?.slot, score * NEXT_BUT_ONE);
    counts[place.thread.index] = (counts[place.thread.index] ?? 0) + 1;
  }
  return { nearby, counts };
}

/** BM25 with each conversation as one text, as a share of the query's whole weight. */
function scoreThreads({ threads }: Recollection, countsByTerm: Float32Array[]): Float32Array {
  const lengths = [...threads.byId.values()].map(({ terms }) => terms);
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  const scores = new Float32Array(lengths.length);
  let total = 0;
  for (const counts of countsByTerm) {
    const weight = idf(counts.filter((count) => count > 0).length, lengths.length);
    total += weight;
    const saturation = (index: number) => 0.6 + (0.6 * (lengths[index] ?? 0)) / average;
    addTo(
      scores,
      counts.map((count, index) => (weight * count * 2.2) / (count + saturation(index))),
    );
  }
  return scores.map((score) => score / (total || 1));
}

export function matchesOf(recollection: Recollection, query: Query): Matches {
  const { messages, threads } = recollection;
  const words = new Float32Array(messages.entries.length);
  const wordsNearby = words.slice();
  // Term by term, so that a question and its answer can each hold a part of the query.
  const countsByTerm = messages.weigh(query.terms).map((term) => {
    const scores = messages.wordScores([term]);
    const { nearby, counts } = spread(scores, recollection);
    addTo(words, scores);
    addTo(wordsNearby, nearby);
    return counts;
  });
  const cosines = messages.cosines(query);
  const cosineByThread = new Float32Array(threads.byId.size);
  for (const { slot, thread } of threads.places)
    raise(cosineByThread, thread.index, cosines[slot] ?? 0);
  return {
    words,
    mostWords: words.reduce((most, score) => Math.max(most, score), 0),
    wordsNearby,
    wordsByThread: scoreThreads(recollection, countsByTerm),
    cosines,
    cosineByThread,
    asksWhen: ASKS_WHEN.test(query.folded),
  };
}

export function signalsOf(place: Place, query: Query, matches: Matches): Signals {
  const { slot, thread, before, message } = place;
  const cosineOf = (other: Place | undefined) => (other ? (matches.cosines[other.slot] ?? 0) : 0);
  const { at, speaker = "" } = message;
  return {
    words: (matches.words[slot] ?? 0) / (matches.mostWords || 1),
    wordsNearby: matches.wordsNearby[slot] ?? 0,
    wordsInConversation: matches.wordsByThread[thread.index] ?? 0,
    meaning: cosineOf(place),
    meaningOfQuestion: before?.asks ? cosineOf(before) : 0,
    meaningOfOwnLast: cosineOf(before?.before),
    meaningInConversation: matches.cosineByThread[thread.index] ?? 0,
    speaker: Number(query.speakers.length === 1 && query.speakers[0] === speaker),
    inPeriod: Number(query.periods.some(({ from, to }) => at >= from && at < to)),
    nearPeriod: Number(
      query.periods.some(({ from, to }) => at >= from - DAY_MS && at < to + TOLD_WITHIN_MS),
    ),
    namesTime: Number(place.namesTime),
    answersWhen: Number(place.namesTime && matches.asksWhen),
    novelty: place.novelty,
    opens: Number(!before?.before),
  };
}

/** Spelled out, since a loop over the names would take most of a search's time. */
function scoreOf(signals: Signals): number {
  const found =
    WEIGHTS.words * signals.words +
    WEIGHTS.wordsNearby * signals.wordsNearby +
    WEIGHTS.meaning * signals.meaning +
    WEIGHTS.inPeriod * signals.inPeriod +
    WEIGHTS.nearPeriod * signals.nearPeriod;
  if (found <= 0) return 0;
  const context =
    WEIGHTS.wordsInConversation * signals.wordsInConversation +
    WEIGHTS.meaningOfQuestion * signals.meaningOfQuestion +
    WEIGHTS.meaningOfOwnLast * signals.meaningOfOwnLast +
    WEIGHTS.meaningInConversation * signals.meaningInConversation +
    WEIGHTS.speaker * signals.speaker;
  const promise =
    WEIGHTS.namesTime * signals.namesTime +
    WEIGHTS.answersWhen * signals.answersWhen +
    WEIGHTS.novelty * signals.novelty +
    WEIGHTS.opens * signals.opens;
  return (found + context + promise) * SCALE;
}

/** Each message's score by slot, beside what it matched. */
export function rankMessages(
  recollection: Recollection,
  query: Query,
): Matches & { total: Float32Array } {
  const matches = matchesOf(recollection, query);
  const total = new Float32Array(matches.words.length);
  for (const place of recollection.threads.places) {
    total[place.slot] = scoreOf(signalsOf(place, query, matches));
  }
  return { ...matches, total };
}
