import { loadClassifier } from "../../classify/index.js";
import type { Emotion } from "../types.js";
import { type Cue, findCues, isAsking, marksOf, mayBeSarcasm, shownBy } from "./emotion-cues.js";
import { once } from "./once.js";
import { EMOTIONS } from "./types.js";

/** A feeling that goes on is likelier than a new one, by these odds. */
const CARRY_OVER: Record<Emotion, number> = {
  neutral: 1,
  happy: 1,
  angry: 4,
  anxious: 3,
  urgent: 3,
};
/** Most questions are just questions, and a needless apology is worse than a plain answer. */
const NEUTRAL_ODDS_OF_A_QUESTION = 3;
/** A feeling that no word shows needs this much to count. */
const UNSPOKEN_MINIMUM = 0.42;

export const emotionClassifier = once(() =>
  loadClassifier<Emotion>(new URL("./emotion.weights.json", import.meta.url)),
);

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
  const cues = findCues(text);
  const odds = emotionClassifier().predict({
    text,
    vector,
    marks: marksOf(text, cues),
  }).probabilities;
  if (isAsking(text) && !cues.some(shownBy)) odds.neutral *= NEUTRAL_ODDS_OF_A_QUESTION;
  odds[previous] *= CARRY_OVER[previous];

  const total = EMOTIONS.reduce((sum, other) => sum + odds[other], 0);
  const likeliest = EMOTIONS.reduce((best, other) => (odds[other] > odds[best] ? other : best));
  const spoken = cues.some(showsFeeling);
  const name = spoken || odds[likeliest] / total >= UNSPOKEN_MINIMUM ? likeliest : "neutral";
  return { name, confidence: odds[name] / total, cues };
}

/** The words that speak for `emotion`. In sarcasm, the praise and the trouble speak for anger. */
export function cueWords(cues: Cue[], emotion: Emotion): string[] {
  const sarcastic = emotion === "angry" && mayBeSarcasm(cues);
  const wanted: unknown[] = sarcastic ? ["angry", "happy", "trouble"] : [emotion];
  return [...new Set(cues.filter((cue) => wanted.includes(shownBy(cue))).map(({ text }) => text))];
}

function showsFeeling(cue: Cue): boolean {
  return cue.kind !== "trouble" && shownBy(cue) !== undefined;
}
