import { reportOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";
import { detectLanguage } from "../text/index.js";
import { type Candidate, findMatches, type Query, WEIGHED, withTexts } from "./candidates.js";
import type { Catalog } from "./catalog.js";
import { askingClauses } from "./clauses.js";
import { type Judge, judgeFor } from "./confidence.js";
import { followIndexes } from "./indexes.js";
import { hasSubject, weighKeywords } from "./keywords.js";
import { type Likeness, measureLikeness } from "./likeness.js";
import { wordingOf } from "./pins.js";
import { byEvidence, differingScopes, withPreferredFirst } from "./ranking.js";
import { type RerankRequest, rerankAlways, rerankAsNeeded } from "./rerank.js";
import type { Scopes } from "./scopes.js";
import type { KnowledgeSettings } from "./settings.js";
import type { Knowledge, Passage, Reranking, SearchOptions, SearchResult } from "./types.js";
import { dayIn } from "./visibility.js";

export interface SearchDeps {
  runtime: Runtime;
  store: Store;
  models: Pick<Models, "embedder" | "builtInEmbedder" | "reranker">;
  settings: () => KnowledgeSettings;
  timeZone: () => string;
  scopes(inUse?: string[]): Scopes;
}

const DEFAULT_TOP = 5;
const CLEAR_CLAUSE = 0.98;

export const nothingFound = (): SearchResult => ({
  hits: [],
  answerable: false,
  confidence: 0,
  scopes: [],
  method: "keywords",
  reranking: "off",
  reranked: 0,
});

/** The first passage stands for the best evidence, and none scores more than the one before. */
function passagesOf(
  ranked: Candidate[],
  confidence: number,
  judge: Judge,
  scopes: Scopes,
): Passage[] {
  let score = confidence;
  return ranked.map((candidate, place) => {
    const { id, document, heading, text, kind } = candidate;
    if (place > 0) score = Math.min(score, judge(candidate));
    const scope = document.scope && scopes.idOf(document.scope);
    const [title, pinned] = [document.title, document.origin === "pin"];
    return { id, document: document.id, title, heading, text, kind, score, scope, pinned };
  });
}

export function createSearch(deps: SearchDeps): Knowledge["search"] {
  const { runtime, store, models, settings } = deps;
  const indexes = followIndexes(store);
  const likenesses = new Map<string, Likeness | undefined>();

  async function likenessOf(embedder: Embedder): Promise<Likeness | undefined> {
    if (embedder.id === models.builtInEmbedder()?.id) return (cosine) => cosine;
    if (!likenesses.has(embedder.id)) likenesses.set(embedder.id, await measureLikeness(embedder));
    return likenesses.get(embedder.id);
  }

  async function meaningOf(text: string, embedder: Embedder): Promise<Query["meaning"]> {
    try {
      const [likeness, [vector]] = await Promise.all([
        likenessOf(embedder),
        embedder.embed([text]),
      ]);
      return likeness && vector && { vector, likeness };
    } catch (error) {
      runtime.log.warn({ code: reportOf(error).code }, "The embedder failed; searching by keyword");
      return undefined;
    }
  }

  function queryOf(question: string, options: SearchOptions, catalog: Catalog): Query {
    const scopes = deps.scopes(catalog.scopes);
    const named = scopes.namedIn(question);
    const chosen = options.scope ? [scopes.idOf(options.scope)] : named.scopes;
    // A hotel's name is in all of its passages, and would make any question about it look answered.
    const text = named.names && hasSubject(named.rest) ? named.rest : question;
    const today = dayIn(deps.timeZone(), runtime.now());
    return {
      text,
      language: detectLanguage(text, options.language),
      keywords: weighKeywords(text, catalog.passages, named.names),
      audience: { staff: options.staff ?? false, scopes: scopes.spellingsOf(chosen), today },
      pins: catalog.pins.size > 0 ? catalog.pins.get(wordingOf(question)) : undefined,
    };
  }

  async function rerank(request: Omit<RerankRequest, "reranker">): Promise<Reranking> {
    const reranker = models.reranker();
    if (!reranker) return "off";
    if (request.candidates[0]?.isApproved) return "skipped";
    const run = settings().reranking === "always" ? rerankAlways : rerankAsNeeded;
    try {
      return await run({ ...request, reranker });
    } catch (error) {
      request.signal?.throwIfAborted();
      runtime.log.warn({ code: reportOf(error).code }, "The reranker failed; searching without it");
      return "failed";
    }
  }

  async function find(
    question: string,
    options: SearchOptions,
    mayRerank: boolean,
  ): Promise<SearchResult> {
    const { top = DEFAULT_TOP, signal } = options;
    const embedder = models.embedder();
    const snapshot = await indexes(embedder?.id);
    if (snapshot.catalog.passages.size === 0 || !question.trim()) return nothingFound();

    const query = queryOf(question, options, snapshot.catalog);
    query.meaning = embedder && (await meaningOf(query.text, embedder));
    const matches = await findMatches(snapshot, query, top);
    const leading = matches.slice(0, Math.max(top, WEIGHED));
    const candidates = await withTexts(store.db, snapshot.catalog, leading);
    if (candidates.length === 0) return nothingFound();
    const judge = judgeFor(query, matches);
    const reranking = mayRerank ? await rerank({ candidates, query, judge, signal }) : "off";

    const answers = (candidate: Candidate): boolean => judge(candidate) >= settings().threshold;
    const evidence = byEvidence(candidates);
    const ranked = withPreferredFirst(evidence, query, answers);
    const confidence = Math.max(...[evidence[0], ranked[0]].map((one) => (one ? judge(one) : 0)));
    const answerable = confidence >= settings().threshold;
    const scopes = deps.scopes(snapshot.catalog.scopes);
    const mayDiffer = answerable && !query.audience.scopes;
    return {
      hits: passagesOf(ranked.slice(0, top), confidence, judge, scopes),
      answerable,
      confidence,
      scopes: mayDiffer ? differingScopes(ranked, query, scopes) : [],
      method: candidates.some(({ cosine }) => cosine !== undefined) ? "hybrid" : "keywords",
      reranking,
      reranked: candidates.filter(({ logit }) => logit !== undefined).length,
    };
  }

  return async (question, options = {}) => {
    const whole = await find(question, options, true);
    if (whole.answerable) return whole;
    // Small talk around a question waters it down. A part has less context, so it must be clear.
    const [named, another] = deps.scopes().namedIn(question).scopes;
    const scope = options.scope ?? (another ? undefined : named);
    for (const clause of askingClauses(question)) {
      const part = await find(clause, { ...options, scope }, false);
      if (!part.answerable || part.confidence < CLEAR_CLAUSE) continue;
      return { ...part, reranking: whole.reranking, reranked: whole.reranked };
    }
    return whole;
  };
}
