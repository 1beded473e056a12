import { reportOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/types.js";
import { chosenIn, closestPin, differingScopes } from "./answers/choose.js";
import { excerptsOf } from "./answers/excerpts.js";
import { type Found, findCandidates, judge, rerank, type Verdict } from "./answers/judge.js";
import { rememberedMeanings } from "./answers/meanings.js";
import { hitsOf, quotesOf } from "./answers/result.js";
import { type Query, wordsOfQuestion } from "./candidates.js";
import type { Catalog } from "./catalog.js";
import { withNamesAsWritten } from "./homophones.js";
import { followIndexes } from "./indexes.js";
import { hasSubject } from "./keywords.js";
import { type Likeness, measureLikeness, UNSCALED } from "./likeness.js";
import { withoutAltText } from "./pictures/alt-text.js";
import { picturesBeside } from "./pictures/stored.js";
import { wordingOf } from "./pins.js";
import type { Scopes } from "./scopes.js";
import type { KnowledgeSettings } from "./settings.js";
import type { Knowledge, Reranking, SearchOptions, SearchResult } from "./types.js";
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
const CLEAR_ODDS = 20;

export const nothingFound = (): SearchResult => ({
  hits: [],
  quotes: [],
  answerable: false,
  confidence: 0,
  scopes: [],
  method: "keywords",
  reranking: "off",
  reranked: 0,
});

/** Only Chinese names are mended by their sound. */
function rowNamesIn({ candidates, query }: Found): string[] {
  const tables = query.language === "zh" ? candidates.filter(({ kind }) => kind === "rows") : [];
  return excerptsOf(tables, query.language).map(({ name }) => name);
}

/** What is costly to build, and the same whatever the settings. */
export function createSearchCaches(store: Store) {
  return {
    indexes: followIndexes(store),
    meaningsOfExcerpts: rememberedMeanings(),
    likenesses: new Map<string, Likeness | undefined>(),
  };
}

export function createSearch(
  deps: SearchDeps,
  { indexes, meaningsOfExcerpts, likenesses }: ReturnType<typeof createSearchCaches>,
): Knowledge["search"] {
  const { runtime, store, models, settings } = deps;

  async function likenessOf(embedder: Embedder): Promise<Likeness | undefined> {
    if (embedder.id === models.builtInEmbedder()?.id) return UNSCALED;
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
      ...wordsOfQuestion(text, catalog, { names: named.names, language: options.language }),
      audience: { staff: options.staff ?? false, scopes: scopes.spellingsOf(chosen), today },
      pins: catalog.pins.size > 0 ? catalog.pins.get(wordingOf(question)) : undefined,
    };
  }

  /** The built-in embedder reads the excerpts if it can, since the judgement was fitted on it. */
  async function closeReading(found: Found): Promise<Verdict> {
    const byWords = { embedder: undefined, likeness: UNSCALED, meaningsOfExcerpts };
    const embedder = found.query.meaning && (models.builtInEmbedder() ?? models.embedder());
    const likeness = embedder && (await likenessOf(embedder));
    if (!likeness) return judge(found, byWords);
    try {
      return await judge(found, { embedder, likeness, meaningsOfExcerpts });
    } catch (error) {
      runtime.log.warn({ code: reportOf(error).code }, "The embedder failed; judging by keyword");
      return judge(found, byWords);
    }
  }

  /** Reranking is much of a search's time, so it is left out where the answer is clear. */
  async function reranked(verdict: Verdict, query: Query): Promise<[Verdict, Reranking]> {
    const reranker = models.reranker();
    if (!reranker || verdict.stage === "keywords") return [verdict, "off"];
    const isClear = (verdict.shortlist[0]?.odds ?? 0) >= CLEAR_ODDS;
    if (isClear && settings().reranking === "auto") return [verdict, "skipped"];
    if (reranker.busy) return [verdict, "shed"];
    try {
      return [await rerank(verdict, query, reranker), "full"];
    } catch (error) {
      runtime.log.warn({ code: reportOf(error).code }, "The reranker failed; searching without it");
      return [verdict, "failed"];
    }
  }

  async function resultOf(found: Found, top: number, scopes: Scopes): Promise<SearchResult> {
    const { query, candidates } = found;
    const unread = await closeReading(found);
    const pins = unread.excerpts.filter(({ passage }) => passage.isApproved);
    const approved = closestPin(pins, query);
    const [verdict, reranking]: [Verdict, Reranking] = approved
      ? [{ ...unread, confidence: 1 }, "skipped"]
      : await reranked(unread, query);

    const chosen = approved ?? chosenIn(verdict, query);
    const answerable = chosen !== undefined && verdict.confidence >= settings().threshold;
    const hits = hitsOf(chosen, candidates, verdict, scopes);
    const quotes = quotesOf(chosen, hits, verdict, query);
    const pictures = await picturesBeside(
      store.db,
      quotes.map(({ passage }) => passage),
    );
    return {
      hits: hits.slice(0, top),
      quotes: quotes.map((quote) => withoutAltText(quote, pictures)),
      answerable,
      confidence: verdict.confidence,
      scopes: answerable && !query.audience.scopes ? differingScopes(chosen, verdict, scopes) : [],
      method: candidates.some(({ cosine }) => cosine !== undefined) ? "hybrid" : "keywords",
      reranking,
      reranked: reranking === "full" ? verdict.shortlist.length : 0,
    };
  }

  return async (question, options = {}) => {
    const { top = DEFAULT_TOP, signal } = options;
    const embedder = models.embedder();
    const snapshot = await indexes(embedder?.id);
    const { catalog } = snapshot;
    if (catalog.passages.size === 0 || !question.trim()) return nothingFound();

    async function find(wording: string): Promise<Found> {
      const query = queryOf(wording, options, catalog);
      query.meaning = embedder && (await meaningOf(query.text, embedder));
      return findCandidates(store.db, snapshot, query, top);
    }
    const asTyped = await find(question);
    const mended = withNamesAsWritten(question, rowNamesIn(asTyped));
    const found = mended === question ? asTyped : await find(mended);
    if (found.candidates.length === 0) return nothingFound();
    signal?.throwIfAborted();
    return resultOf(found, top, deps.scopes(catalog.scopes));
  };
}
