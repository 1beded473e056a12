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
/** Most of what customers write is neutral, and a needless apology is worse than a plain answer. */
const NEUTRAL_ODDS = 1.3;
const NEUTRAL_ODDS_OF_A_QUESTION = 2.5;
const SURE = 0.5;

export const emotionClassifier = once(() =>
  loadClassifier<Emotion>(new URL("./emotion.weights.json", import.meta.url)),
);

export interface LocalEmotion {
  name: Emotion;
  confidence: number;
  cues: Cue[];
  /** Worth a model's second opinion. */
  unsure: boolean;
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
  const plainQuestion = isAsking(text) && !cues.some(shownBy);
  odds.neutral *= plainQuestion ? NEUTRAL_ODDS_OF_A_QUESTION : NEUTRAL_ODDS;
  odds[previous] *= CARRY_OVER[previous];

  const name = EMOTIONS.reduce((best, other) => (odds[other] > odds[best] ? other : best));
  const confidence = odds[name] / EMOTIONS.reduce((sum, other) => sum + odds[other], 0);
  const suddenPraise = name === "happy" && previous === "angry";
  const torn = confidence < SURE && cues.some(showsFeeling);
  return { name, confidence, cues, unsure: mayBeSarcasm(cues) || suddenPraise || torn };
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
