import { DAY_MS } from "../../durations.js";
import { type Matches, matchesOf } from "./candidates.js";
import type { Query } from "./query.js";
import type { Recollection } from "./recollection.js";
import { NONE, type Place, type Threads } from "./threads.js";

/** What each signal of `signalsOf` counts for. Tuned on LoCoMo: see docs/memory.md. */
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
export const SCALE = 1 / 8;
/** People tell of a thing for some days after it. */
const TOLD_WITHIN_MS = 7 * DAY_MS;

type Signals = typeof WEIGHTS;
const NAMES = Object.keys(WEIGHTS) as (keyof Signals)[];

function cosineOf(slot: number, { likeness }: Matches): number {
  return slot === NONE ? 0 : likeness.of(slot);
}

function signalsOf(place: Place, threads: Threads, query: Query, matches: Matches): Signals {
  const { slot, message } = place;
  const thread = threads.threadIndex[slot] ?? 0;
  const before = threads.previous(slot);
  const ownLast = threads.previous(before);
  const { at, speaker = "" } = message;
  return {
    words: (matches.words[slot] ?? 0) / (matches.mostWords || 1),
    wordsNearby: matches.wordsNearby[slot] ?? 0,
    wordsInConversation: matches.wordsByThread[thread] ?? 0,
    meaning: cosineOf(slot, matches),
    meaningOfQuestion: threads.places[before]?.asks ? cosineOf(before, matches) : 0,
    meaningOfOwnLast: cosineOf(ownLast, matches),
    meaningInConversation: matches.cosineByThread[thread] ?? 0,
    speaker: Number(query.speakers.length === 1 && query.speakers[0] === speaker),
    inPeriod: Number(query.periods.some(({ from, to }) => at >= from && at < to)),
    nearPeriod: Number(
      query.periods.some(({ from, to }) => at >= from - DAY_MS && at < to + TOLD_WITHIN_MS),
    ),
    namesTime: Number(place.namesTime),
    answersWhen: Number(place.namesTime && query.asksWhen),
    novelty: place.novelty,
    opens: Number(ownLast === NONE),
  };
}

function scoreOf(signals: Signals): number {
  const isFound = signals.wordsNearby > 0 || signals.meaning > 0 || signals.inPeriod > 0;
  return isFound ? SCALE * NAMES.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0) : 0;
}

/** Each message's score by slot, beside what it matched. */
export function rankMessages(
  recollection: Recollection,
  query: Query,
  top: number,
): Matches & { total: Float32Array } {
  const matches = matchesOf(recollection, query, top);
  const total = new Float32Array(matches.words.length);
  for (const place of matches.candidates) {
    total[place.slot] = scoreOf(signalsOf(place, recollection.threads, query, matches));
  }
  return { ...matches, total };
}
