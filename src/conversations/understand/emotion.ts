import { loadClassifier } from "../../classify/index.js";
import { clausesOf } from "../acts/clauses.js";
import type { Emotion } from "../types.js";
import { describeFeeling } from "./emotion-cues.js";
import { once } from "./once.js";
import { EMOTIONS } from "./types.js";

/** Most examples are neutral, which the fit overrates. A needless apology is the worst mistake. */
const PRIOR: Record<Emotion, number> = {
  neutral: 0.7,
  happy: 1,
  angry: 0.55,
  anxious: 1,
  urgent: 1,
};
/** A feeling that goes on is likelier than a new one, by these odds. */
const CARRY_OVER: Record<Emotion, number> = {
  neutral: 1,
  happy: 1,
  angry: 4,
  anxious: 3,
  urgent: 3,
};
const CLAUSES_READ = 20;

export const emotionClassifier = once(() =>
  loadClassifier<Emotion>(new URL("./emotion.weights.json", import.meta.url)),
);

export interface Cue {
  text: string;
  emotion: Emotion;
}

export interface LocalEmotion {
  name: Emotion;
  confidence: number;
  cues: Cue[];
}

export function readEmotion(
  text: string,
  vector: Float32Array | undefined,
  previous: Emotion = "neutral",
): LocalEmotion {
  const input = describeFeeling(text);
  const byTerms = emotionClassifier().predict(input).probabilities;
  const byMeaning = emotionClassifier().predict({ ...input, vector }).probabilities;
  // An embedding mostly shows the subject, so by itself it takes a calm report of a fault for anger.
  const oddsOf = (emotion: Emotion): number =>
    PRIOR[emotion] *
    Math.sqrt(byTerms[emotion] * byMeaning[emotion]) *
    (emotion === previous ? CARRY_OVER[emotion] : 1);

  const total = EMOTIONS.reduce((sum, emotion) => sum + oddsOf(emotion), 0);
  const name = EMOTIONS.reduce((best, other) => (oddsOf(other) > oddsOf(best) ? other : best));
  return { name, confidence: oddsOf(name) / total, cues: name === "neutral" ? [] : cuesIn(text) };
}

/** The clauses that speak for `emotion`, as the customer wrote them. */
export function cueWords(cues: Cue[], emotion: Emotion): string[] {
  return [...new Set(cues.filter((cue) => cue.emotion === emotion).map(({ text }) => text))];
}

/** What each clause shows by its own words, with no help from the turn before. */
function cuesIn(message: string): Cue[] {
  return clausesOf(message)
    .slice(0, CLAUSES_READ)
    .map((text) => ({
      text,
      emotion: emotionClassifier().predict(describeFeeling(text)).label,
    }));
}
