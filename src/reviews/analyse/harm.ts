import { type Classifier, type Input, loadClassifier } from "../../classify/index.js";
import type { Harm } from "../types.js";
import { entriesOf, Glossary, readData, tokensOf } from "./glossary.js";
import { sideOfStars } from "./sides.js";

export const HARM_FILE = new URL("./harm.weights.json", import.meta.url);

/**
 * A missed injury costs more than a person's glance at a false flag. Glad reviews often speak of
 * ailments that the product eased, so they must be plainer.
 */
export const FLAGS_FROM = { embedding: 0.2, terms: 0.3, withManyStars: 0.5 };

let shipped: Classifier<"harm" | "harmless"> | undefined;
let cues: Glossary<string> | undefined;

function loadCues(): Glossary<string> {
  const lists = readData<Record<string, string>>(new URL("./harm-cues.yaml", import.meta.url));
  return new Glossary(Object.entries(lists).map(([kind, list]) => [kind, entriesOf(list)]));
}

/** The kinds of cue in a text, alone and in pairs. */
export function harmMarks(text: string): string[] {
  cues ??= loadCues();
  const kinds = [...new Set(cues.find(tokensOf(text)).map(({ meaning }) => meaning))].sort();
  const pairs = kinds.flatMap((kind, at) => kinds.slice(at + 1).map((next) => `${kind}+${next}`));
  return kinds.length > 0 ? [...kinds, ...pairs] : ["no cue"];
}

function chanceOfHarm({ text, vector }: Input): number {
  shipped ??= loadClassifier(HARM_FILE);
  return shipped.predict({ text, vector, marks: harmMarks(text) }).probabilities.harm;
}

/** Reads a review whole and piece by piece, since one clause of a glad review may tell of a burn. */
export function harmIn(
  whole: Input,
  pieces: readonly Input[],
  given: number | null | undefined,
): Harm | undefined {
  const read = pieces.map((piece) => ({ quote: piece.text, chance: chanceOfHarm(piece) }));
  const [worst] = read.sort((a, b) => b.chance - a.chance);
  const head = whole.vector ? "embedding" : "terms";
  const least = FLAGS_FROM[sideOfStars(given) === "praise" ? "withManyStars" : head];
  if (!worst || Math.max(worst.chance, chanceOfHarm(whole)) < least) return undefined;
  return { quote: worst.quote, by: "local" };
}
