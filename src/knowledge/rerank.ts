import type { Reranker } from "../models/types.js";
import { truncateTokens } from "../text/index.js";
import type { Candidate, Query } from "./candidates.js";
import { withContext } from "./chunk.js";
import type { Reranking } from "./types.js";

export const RERANKED = 6;
const QUESTION_TOKENS = 128;

/** Gives the leading candidates a `logit`, as far as it takes to be sure. */
export async function rerank(
  reranker: Reranker,
  candidates: Candidate[],
  query: Query,
  _always: boolean,
): Promise<Reranking> {
  const question = truncateTokens(query.text, QUESTION_TOKENS);
  const batch = candidates.slice(0, RERANKED);
  const inputs = batch.map((one) => withContext({ ...one, title: one.document.title }));
  const logits = await reranker.score(question, inputs);
  for (const [index, candidate] of batch.entries()) candidate.logit = logits[index];
  return "full";
}

export function ordered(candidates: Candidate[], _query: Query): Candidate[] {
  const score = ({ logit, fused }: Candidate): number => (logit ?? -20) + 4 * fused;
  return candidates.toSorted((a, b) => score(b) - score(a));
}
