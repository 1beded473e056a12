import type { Reranker } from "../models/types.js";
import { truncateTokens } from "../text/index.js";
import { type Candidate, inputOf, type Query } from "./candidates.js";
import type { Judge } from "./confidence.js";
import type { Reranking } from "./types.js";

/** How many passages have been read after each round. */
const ROUNDS = [1, 3, 6];
const MOST_READ = 6;
const QUESTION_TOKENS = 128;
/** Nothing is read where the first passage is this sure, and this far ahead of any other. */
const CLEAR = { confidence: 0.95, lead: 0.35 };
/** Reading stops at a passage that is this sure. */
const SURE = 0.8;
/** A passage this far behind the first is not worth reading. */
const REACH = 0.3;

export interface RerankRequest {
  reranker: Reranker;
  /** Best first. Those that are read get a `logit`. */
  candidates: Candidate[];
  query: Query;
  judge: Judge;
  signal?: AbortSignal;
}

async function read({ reranker, query, signal }: RerankRequest, batch: Candidate[]): Promise<void> {
  signal?.throwIfAborted();
  const passages = batch.map(inputOf);
  const logits = await reranker.score(truncateTokens(query.text, QUESTION_TOKENS), passages);
  for (const [index, candidate] of batch.entries()) candidate.logit = logits[index];
}

export async function rerankAlways(request: RerankRequest): Promise<Reranking> {
  if (request.reranker.busy) return "shed";
  await read(request, request.candidates.slice(0, MOST_READ));
  return "full";
}

/** The same passage in another language or for another scope is no competitor. */
function leadOf(first: Candidate, candidates: Candidate[]): number {
  const next = candidates.find(
    ({ section, language, document }) =>
      section !== first.section &&
      language === first.language &&
      (!document.scope || !first.document.scope || document.scope === first.document.scope),
  );
  return first.fused - (next?.fused ?? 0);
}

/** Reranking is most of a search's time, so it reads only as much as it takes to be sure. */
export async function rerankAsNeeded(request: RerankRequest): Promise<Reranking> {
  const { reranker, candidates, judge } = request;
  const [first] = candidates;
  if (!first) return "off";
  if (judge(first) >= CLEAR.confidence && leadOf(first, candidates) >= CLEAR.lead) return "skipped";
  const inReach = candidates.filter(({ fused }) => first.fused - fused <= REACH);
  let done = 0;
  for (const upTo of ROUNDS) {
    const batch = inReach.slice(done, upTo);
    if (batch.length === 0) break;
    if (reranker.busy) return "shed";
    await read(request, batch);
    done += batch.length;
    if (batch.some((candidate) => judge(candidate) >= SURE)) break;
  }
  return done === MOST_READ ? "full" : "short";
}
