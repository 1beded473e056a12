/** How a text compares with the examples of the label that won. */
export interface Similarities {
  /** Cosines to the middle of those examples: by embedding, by every term, and by subject words. */
  meaning: number;
  wording: number;
  subject: number;
  /** The cosine to the nearest of them, since one label may hold several kinds of request. */
  nearest: number;
  /** How near they lie to their own middle. Where they lie close, a text must too. */
  tightness: number;
  /** The share of the text's subject words that they hold. */
  covered: number;
  /** Logarithms: of the label's probability, and of the number of its examples. */
  lead: number;
  examples: number;
  /** One over the number of labels. The fewer there are, the more texts belong to none. */
  fewLabels: number;
}

export type Formula = Partial<Similarities> & { bias: number };

/** The log odds that the label is right and not "none of these". */
export const CALIBRATION = {
  /** From scripts/understanding/calibrate-intents.ts. */
  embedding: {
    bias: 1.27,
    meaning: 4.55,
    subject: 2.22,
    nearest: 3.84,
    tightness: -2.99,
    covered: 0.94,
    lead: 1.63,
    examples: -0.73,
    fewLabels: -2.16,
  },
  /** No example is in the text's language, so that sharing no word with them says nothing. */
  translated: { bias: -3.1, meaning: 8.5, lead: 1.7, fewLabels: -0.6 },
  terms: { bias: -1, wording: 3, subject: 9.5, lead: 1.1, fewLabels: -0.6 },
} satisfies Record<string, Formula>;

export function confidenceOf(evidence: Similarities, { bias, ...weights }: Formula): number {
  const names = Object.keys(weights) as (keyof Similarities)[];
  const logOdds = names.reduce((sum, name) => sum + evidence[name] * (weights[name] ?? 0), bias);
  return 1 / (1 + Math.exp(-logOdds));
}
