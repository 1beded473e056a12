import { readFileSync } from "node:fs";
import { type Classifier, loadClassifier } from "../../classify/index.js";
import type { Language } from "../../text/index.js";
import { mean, sum } from "../numbers.js";
import { leaningOf } from "./opinions.js";
import { inputOf, type Piece, weightOf } from "./pieces.js";

export type Head = "embedding" | "terms";
export type Calibration = Record<Head, Record<Language, number[]>>;

/** The share of a sentiment that comes from the opinion words, where a piece has any. */
const WORDS_SHARE = 0.4;

export const FILES = {
  classifier: new URL("./sentiment.weights.json", import.meta.url),
  calibration: new URL("./stars.weights.json", import.meta.url),
};

let shipped: { classifier: Classifier; calibration: Calibration } | undefined;

/** A classifier whose labels are the stars "1" to "5", and the weights of `signsOf`. */
export function fitted(): NonNullable<typeof shipped> {
  shipped ??= {
    classifier: loadClassifier(FILES.classifier),
    calibration: JSON.parse(readFileSync(FILES.calibration, "utf8")),
  };
  return shipped;
}

/** The classifier's expected stars, from -1 to 1. */
function toneOf(classifier: Classifier, pieces: readonly Piece[]): number {
  const { probabilities } = classifier.predict(inputOf(pieces));
  return sum(Object.entries(probabilities).map(([stars, p]) => (p * (Number(stars) - 3)) / 2));
}

export function sentimentOf(classifier: Classifier, piece: Piece): number {
  const share = piece.opinions.length > 0 ? WORDS_SHARE : 0;
  const tone = (1 - share) * toneOf(classifier, [piece]) + share * leaningOf(piece.opinions);
  return (1 + tone) / 2;
}

/** What a review's stars are estimated from. But for the constant, more is better in each. */
export function signsOf(
  classifier: Classifier,
  pieces: readonly Piece[],
  sentiments: readonly number[],
): number[] {
  const tones = sentiments.map((sentiment) => 2 * sentiment - 1);
  const weights = pieces.map(weightOf);
  const weighted = (of: (tone: number) => number): number =>
    sum(tones.map((tone, at) => of(tone) * (weights[at] ?? 0))) / sum(weights);
  const values = pieces.flatMap(({ opinions }) => opinions.map(({ value }) => value));
  const shareOf = (counts: (value: number) => boolean): number =>
    values.filter(counts).length / (values.length + 1);
  return [
    1,
    toneOf(classifier, pieces),
    weighted((tone) => Math.max(0, tone)),
    weighted((tone) => Math.min(0, tone)),
    Math.min(...tones),
    Math.max(...tones),
    tones[0] ?? 0,
    mean(tones.slice(-2)),
    sum(values) / (2 * values.length + 2),
    shareOf((value) => value >= 2.5),
    -shareOf((value) => value < 0),
    -shareOf((value) => value <= -2.5),
    Math.tanh(sum(tones) / 6),
  ];
}

export function starsFrom(signs: readonly number[], weights: readonly number[]): number {
  const logit = signs.reduce((total, sign, at) => total + sign * (weights[at] ?? 0), 0);
  return 1 + 4 / (1 + Math.exp(-logit));
}
