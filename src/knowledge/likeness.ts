import type { Embedder } from "../models/types.js";
import { dot } from "../search/index.js";

/** Maps a model's cosine to the scale on which the thresholds were set. */
export type Likeness = (cosine: number) => number;

/** The built-in embedder's own scale. */
export const UNSCALED: Likeness = (cosine) => cosine;

/** Each question is near its own answer and far from the others. */
const PROBES = [
  ["When does the library close?", "The library is open from nine and closes at six on weekdays."],
  ["How do I reset my password?", "To reset a password, choose Forgot password when you sign in."],
  ["Is the jacket waterproof?", "The jacket has taped seams and is waterproof in heavy rain."],
  ["How long does the battery last?", "A full battery lasts about ten hours of video playback."],
  ["火车票可以改签吗？", "火车票在开车前可以免费改签一次，到站不能变更。"],
  ["这种药一天吃几次？", "这种药每天吃三次，每次两片，饭后用温水送服。"],
] as const;

/** What the built-in embedder gives for the probes. */
const REFERENCE = { far: 0.07, near: 0.67 };
/** A model that parts the probes by less tells nothing. */
const LEAST_SPREAD = 0.02;

/** A weak model's small differences are noise, and are not stretched into evidence. */
const MOST_STRETCH = 1.1;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** One model calls unrelated texts 0.05 alike and another 0.7, so each is measured once. */
export async function measureLikeness(embedder: Embedder): Promise<Likeness | undefined> {
  const vectors = await embedder.embed(PROBES.flat());
  const questions = vectors.filter((_, index) => index % 2 === 0);
  const answers = vectors.filter((_, index) => index % 2 === 1);
  const cosines = (own: boolean): number[] =>
    questions.flatMap((question, q) =>
      answers.filter((_, a) => (a === q) === own).map((answer) => dot(question, answer)),
    );
  const far = mean(cosines(false));
  const spread = mean(cosines(true)) - far;
  if (!(spread >= LEAST_SPREAD)) return undefined;
  const gain = Math.min((REFERENCE.near - REFERENCE.far) / spread, MOST_STRETCH / (1 - far));
  return (cosine) => REFERENCE.far + (cosine - far) * gain;
}
