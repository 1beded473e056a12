// What customers of any trade commonly praise or fault, such as noise or a late arrival. The embedder
// places "like a jet taking off" near aircraft; this classifier places it near "too loud".
import { type Classifier, loadClassifier } from "../../classify/index.js";
import type { Language } from "../../text/index.js";
import { mean } from "../numbers.js";
import type { Side } from "../types.js";

export const MATTERS_FILE = new URL("./matters.weights.json", import.meta.url);

/** Parts a label into its side, its English name and its Chinese name. */
export const LABEL_SEPARATOR = " / ";

export interface Matter {
  side: Side;
  names: Record<Language, string>;
}

let shipped: { classifier: Classifier; matters: Matter[] } | undefined;

function matterOf(label: string): Matter {
  const [side, en, zh] = label.split(LABEL_SEPARATOR) as [Side, string, string];
  return { side, names: { en, zh } };
}

function fitted(): NonNullable<typeof shipped> {
  if (shipped) return shipped;
  const classifier = loadClassifier(MATTERS_FILE);
  shipped = { classifier, matters: classifier.parts.labels.map(matterOf) };
  return shipped;
}

export function commonMatters(): readonly Matter[] {
  return fitted().matters;
}

/** In the order of `commonMatters`. */
export function chancesOfMatters(text: string, vector?: Float32Array): Float32Array {
  const { probabilities } = fitted().classifier.predict({ text, vector });
  return Float32Array.from(Object.values(probabilities));
}

/** How many times likelier a text is to be a common praise than a common fault. */
export function oddsOfPraise(text: string, vector?: Float32Array): number {
  const chances = [...chancesOfMatters(text, vector)];
  const meanOn = (side: Side): number =>
    mean(chances.filter((_, at) => commonMatters()[at]?.side === side));
  return meanOn("praise") / meanOn("fault");
}
