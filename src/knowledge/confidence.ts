import type { Candidate, Query } from "./candidates.js";

const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** How likely it is that the passage answers the question, from whatever is known of it. */
export function confidenceIn(candidate: Candidate, _query: Query): number {
  const { logit, cosine, words, fused } = candidate;
  if (logit !== undefined) return sigmoid((logit + 4 * fused - 2) / 2);
  return sigmoid(cosine === undefined ? 8 * (words - 0.4) : 8 * (fused - 0.7));
}
