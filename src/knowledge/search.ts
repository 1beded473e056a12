import { reportOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";
import { detectLanguage } from "../text/index.js";
import { type Candidate, findMatches, type Query, withTexts } from "./candidates.js";
import { confidenceIn } from "./confidence.js";
import { followIndexes } from "./indexes.js";
import { weighKeywords } from "./keywords.js";
import { type Likeness, measureLikeness } from "./likeness.js";
import { ordered, RERANKED, rerank } from "./rerank.js";
import type { Scopes } from "./scopes.js";
import type { KnowledgeSettings } from "./settings.js";
import type { Knowledge, Passage, Reranking, SearchResult } from "./types.js";
import { dayIn } from "./visibility.js";

export interface SearchDeps {
  runtime: Runtime;
  store: Store;
  models: Pick<Models, "embedder" | "builtInEmbedder" | "reranker">;
  settings: () => KnowledgeSettings;
  timeZone: () => string;
  scopes(inUse: string[]): Scopes;
}

const DEFAULT_TOP = 5;

const nothing = (): SearchResult => ({
  hits: [],
  answerable: false,
  confidence: 0,
  scopes: [],
  method: "keywords",
  reranking: "off",
  reranked: 0,
});

function passageOf({ id, document, heading, text, kind }: Candidate, score: number): Passage {
  const { title, scope } = document;
  const pinned = document.origin === "pin";
  return { id, document: document.id, title, heading, text, kind, score, scope, pinned };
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

  async function tryReranking(candidates: Candidate[], query: Query): Promise<Reranking> {
    const reranker = models.reranker();
    if (!reranker) return "off";
    try {
      return await rerank(reranker, candidates, query, settings().reranking === "always");
    } catch (error) {
      runtime.log.warn({ code: reportOf(error).code }, "The reranker failed; searching without it");
      return "failed";
    }
  }

  return async (question, { top = DEFAULT_TOP, scope, staff = false, signal } = {}) => {
    const embedder = models.embedder();
    const snapshot = await indexes(embedder?.id);
    const text = question.trim();
    if (snapshot.catalog.passages.size === 0 || !text) return nothing();

    const scopes = deps.scopes(snapshot.catalog.scopes);
    const named = scopes.namedIn(text);
    const chosen = scope ? [scopes.idOf(scope)] : named.scopes;
    const query: Query = {
      text,
      language: detectLanguage(text),
      keywords: weighKeywords(text, snapshot.catalog.passages),
      audience: {
        staff,
        scopes: scopes.spellingsOf(chosen),
        today: dayIn(deps.timeZone(), runtime.now()),
      },
      meaning: embedder && (await meaningOf(text, embedder)),
    };
    const matches = await findMatches(snapshot, query, top);
    const candidates = await withTexts(store.db, matches.slice(0, Math.max(top, RERANKED)));
    signal?.throwIfAborted();
    if (candidates.length === 0) return nothing();
    const reranking = await tryReranking(candidates, query);
    const ranked = ordered(candidates, query);
    const confidence = ranked[0] ? confidenceIn(ranked[0], query) : 0;
    return {
      hits: ranked.slice(0, top).map((one) => passageOf(one, confidenceIn(one, query))),
      answerable: confidence >= settings().threshold,
      confidence,
      scopes: [],
      method: matches.some(({ cosine }) => cosine !== undefined) ? "hybrid" : "keywords",
      reranking,
      reranked: candidates.filter(({ logit }) => logit !== undefined).length,
    };
  };
}
