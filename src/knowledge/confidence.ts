import type { Candidate, Match, Query } from "./candidates.js";
import { type Evidence, evidenceOf, logitOf } from "./evidence.js";

/** How likely it is that a passage answers the question, from whatever is known of it so far. */
export type Judge = (candidate: Candidate) => number;

type Signal = Exclude<keyof Evidence, "isForeign">;
export type Formula = Partial<Record<Signal, number>> & { bias: number };

/** Log-odds for each kind of evidence. scripts/knowledge/calibrate.ts cross-validates them. */
export const CALIBRATION = {
  keywords: { words: 1.3, shared: 0.6, heading: 4.1, lead: 3.5, bias: -4.3 },
  meaning: {
    words: 0.9,
    cosine: 4.7,
    heading: 3.1,
    lead: 5.5,
    crowd: -4,
    brevity: 1.6,
    bias: -4.4,
  },
  meaningForeign: { cosine: 5, lead: 7.8, brevity: 0.7, bias: -3.9 },
  reranked: {
    logit: 0.8,
    words: 3.1,
    cosine: 1.4,
    topic: 3.1,
    lead: 0.8,
    crowd: -1.5,
    bias: -2.65,
  },
  rerankedForeign: { logit: 1, words: 2.8, cosine: 2.8, lead: 3, brevity: 1.4, bias: -1.25 },
  /** What it costs a passage that stands out, when the reranker does not agree. */
  overruled: { bias: -0.65 },
} satisfies Record<string, Formula>;

export type Calibration = Record<keyof typeof CALIBRATION, Formula>;

/** Taken for a passage that the reranker read before it had a vector. */
const USUAL_COSINE = 0.4;

function apply({ bias, ...weights }: Formula, evidence: Evidence): number {
  let sum = bias;
  for (const signal in weights) {
    sum += (weights[signal as Signal] ?? 0) * (evidence[signal as Signal] ?? USUAL_COSINE);
  }
  return sum;
}

function unreadLogOdds(evidence: Evidence, calibration: Calibration): number {
  if (evidence.cosine === undefined) return apply(calibration.keywords, evidence);
  return apply(evidence.isForeign ? calibration.meaningForeign : calibration.meaning, evidence);
}

/**
 * The reranker learnt from web searches, and scores low what a chat asks loosely ("do u have a
 * gym"). So a passage that clearly stands out may answer although the reranker doubts it.
 */
export function logOdds(evidence: Evidence, calibration: Calibration = CALIBRATION): number {
  if (evidence.logit === undefined) return unreadLogOdds(evidence, calibration);
  if (evidence.isForeign) return apply(calibration.rerankedForeign, evidence);
  const standingOut = unreadLogOdds(evidence, calibration) + calibration.overruled.bias;
  return Math.max(apply(calibration.reranked, evidence), standingOut);
}

/** Rows about SKU-4471 look very much like an answer about SKU-9999. */
function listsOtherCodes({ kind, terms, hasCode }: Candidate, { keywords }: Query): boolean {
  if (kind !== "rows" || hasCode) return false;
  return keywords.codes.some((code) => {
    const family = /^[a-z]+(?=\d)/.exec(code)?.[0];
    return family !== undefined && new RegExp(`(?:^| )${family}\\d\\d`).test(terms);
  });
}

export function judgeFor(query: Query, matches: Match[]): Judge {
  const known = new Map<Candidate, Evidence>();
  return (candidate) => {
    if (candidate.isApproved) return 1;
    if (listsOtherCodes(candidate, query)) return 0;
    const evidence = known.get(candidate) ?? evidenceOf(candidate, query, matches);
    known.set(candidate, evidence);
    return 1 / (1 + Math.exp(-logOdds({ ...evidence, logit: logitOf(candidate) })));
  };
}
