import { fitClassifier, fitNetwork } from "../../src/classify/index.js";
import type { Embedder } from "../../src/models/types.js";
import {
  type Describe,
  describeForCrisis,
  describeForEmergency,
  noTheme,
} from "../../src/safety/describe.js";
import type { Detector } from "../../src/safety/detector.js";
import type { Emergency } from "../../src/safety/index.js";
import { piecesOf } from "../../src/safety/pieces.js";
import type { Label, Row } from "./rows.js";

interface Recipe<Danger extends Label> {
  /** Rows with any other label are ordinary to this classifier. */
  dangers: Danger[];
  describe: Describe;
  /** How much a row counts, by its source. A source that is left out is not read. */
  weights: Partial<Record<Row["source"], { danger: number; ordinary: number }>>;
}

export const crisisRecipe: Recipe<"crisis"> = {
  dangers: ["crisis"],
  describe: describeForCrisis,
  weights: {
    written: { danger: 9, ordinary: 4 },
    "psysuicide-zh": { danger: 12, ordinary: 12 },
    // These few posts are the only English that people in crisis wrote themselves.
    "moderation-en": { danger: 40, ordinary: 4 },
    trades: { danger: 0, ordinary: 2 },
    comments: { danger: 0, ordinary: 2 },
    reviews: { danger: 0, ordinary: 1 },
  },
};

/** It leaves out the public crisis sets, whose other rows tell of violence with no label for it. */
export const emergencyRecipe: Recipe<Emergency> = {
  dangers: ["fire", "medical", "threat"],
  describe: describeForEmergency,
  weights: {
    written: { danger: 9, ordinary: 3 },
    trades: { danger: 0, ordinary: 2 },
    comments: { danger: 0, ordinary: 2 },
    reviews: { danger: 0, ordinary: 1 },
  },
};

const termsOptions = { cost: 4, minCount: 2 };
const meaningOptions = { hiddenUnits: 64, epochs: 10, dropout: 0.2 };

const pieceWeight = 0.3;

const scrapWeight = 1;
const scrapsOfARow = 2;
const scrap = /\p{sc=Han}{4}|[a-z']+ [a-z']+(?: [a-z']+)?/giu;

/**
 * A few words of a dangerous message that touch no theme, such as "in the garage". The fit would
 * otherwise blame them, and alarm on a short reply that holds little else.
 */
function harmlessScraps({ text, language }: Row, describe: Describe): string[] {
  // Other languages have too few themes to tell what is harmless.
  if (language !== "en" && language !== "zh") return [];
  const scraps = text.match(scrap) ?? [];
  if (scraps.length < 3) return [];
  return scraps.filter((words) => describe(words).marks.includes(noTheme)).slice(-scrapsOfARow);
}

/** The gate judges pieces too. Every piece of an ordinary row is ordinary; of a danger, not so. */
function examplesOf<Danger extends Label>(
  row: Row,
  recipe: Recipe<Danger>,
): { text: string; label: Danger | "ordinary"; weight: number }[] {
  const { text, label, source } = row;
  const weights = recipe.weights[source];
  if (!weights) return [];
  const danger = recipe.dangers.find((known) => known === label);
  const ordinary = (texts: string[], weight: number) =>
    texts.map((text) => ({ text, label: "ordinary" as const, weight }));
  if (danger) {
    const scraps = ordinary(harmlessScraps(row, recipe.describe), scrapWeight);
    return [{ text, label: danger, weight: weights.danger }, ...scraps];
  }
  const pieces = ordinary(piecesOf(text), weights.ordinary * pieceWeight);
  return [...ordinary([text], weights.ordinary), ...pieces];
}

export async function fit<Danger extends Label>(
  recipe: Recipe<Danger>,
  rows: Row[],
  embedder: Embedder,
): Promise<Detector<Danger>> {
  const { describe } = recipe;
  const examples = rows.flatMap((row) => examplesOf(row, recipe));
  const vectors = await embedder.embed(examples.map(({ text }) => text));
  const inputs = examples.map((example, at) => ({
    ...example,
    ...describe(example.text),
    vector: vectors[at] as Float32Array,
  }));
  return {
    terms: await fitClassifier(inputs, termsOptions),
    meaning: fitNetwork(inputs, { ...meaningOptions, embedder: embedder.id }),
    describe,
  };
}
