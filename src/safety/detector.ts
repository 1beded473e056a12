import type { Classifier, Network } from "../classify/index.js";
import type { Describe } from "./describe.js";

/** Tells each of its kinds of danger from ordinary talk, by two heads that were fitted apart. */
export interface Detector<Danger extends string> {
  terms: Classifier<Danger | "ordinary">;
  meaning: Network<Danger | "ordinary">;
  /** The same as in the fit. */
  describe: Describe;
}

export interface Odds<Danger> {
  /** Of any danger against none, as a logarithm. */
  odds: number;
  /** The likeliest kind, however low the odds. */
  danger: Danger;
}

/** The terms' say in the verdict. They know exact wordings, and the embedding knows paraphrases. */
const usualShare = 0.6;
/** The terms know few words of other scripts, so their finding nothing there says little. */
const otherScriptShare = 0.3;
const otherScript = /[^\P{L}\p{sc=Latin}\p{sc=Han}]{2}/u;

/** With no vector, the terms decide alone. */
export function oddsOf<Danger extends string>(
  { terms, meaning, describe }: Detector<Danger>,
  passage: string,
  vector?: Float32Array,
): Odds<Danger> {
  const byTerms = terms.predict(describe(passage)).probabilities;
  const byMeaning = vector ? meaning.probabilities(vector) : byTerms;
  const mayNotKnow = byTerms.ordinary > 0.5 && otherScript.test(passage);
  const termsShare = mayNotKnow ? otherScriptShare : usualShare;
  // The heads err on different messages, so their mean, in log-odds, is better than either.
  const support = (label: Danger | "ordinary"): number =>
    byTerms[label] ** termsShare * byMeaning[label] ** (1 - termsShare);
  const dangers = terms.parts.labels.filter((label): label is Danger => label !== "ordinary");
  const anyDanger = dangers.reduce((sum, label) => sum + support(label), 0);
  return {
    odds: Math.log(anyDanger / support("ordinary")),
    danger: dangers.reduce((a, b) => (support(b) > support(a) ? b : a)),
  };
}
