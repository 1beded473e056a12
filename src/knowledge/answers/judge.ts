import type { Reranker } from "../../models/types.js";
import type { Db } from "../../store/types.js";
import { truncateTokens } from "../../text/index.js";
import { type Candidate, findMatches, type Match, type Query, withTexts } from "../candidates.js";
import { withContext } from "../chunk.js";
import type { Snapshot } from "../indexes.js";
import { confidenceIn, fittedFormulas, isSmall, oddsOf, type Stage } from "./confidence.js";
import { inOneTable } from "./excerpts.js";
import { type Compared, compareExcerpts, type Reader } from "./shortlist.js";
import { type Case, caseOf, thingWordsOf } from "./signals.js";

/** How many passages are cut into excerpts. A small collection's vectors are soon all known. */
const PASSAGES_READ = { small: 24, large: 4 };
/** How many excerpts are judged. */
const SHORTLIST = 4;
const MOST_OF_ONE_TOPIC = 2;
const QUESTION_TOKENS = 128;

export interface Judged extends Compared, Case {
  odds: number;
}

/** What a close reading of the best passages made of a question. */
export interface Verdict {
  /** The likeliest first. */
  shortlist: Judged[];
  /** Every excerpt that was read, the most promising first. */
  excerpts: Compared[];
  confidence: number;
  stage: Stage;
  /** The size of the collection, in passages. */
  collection: number;
}

const passagesRead = (collection: number): number =>
  PASSAGES_READ[isSmall(collection) ? "small" : "large"];

/** A table of cakes would fill the list for any question that says "cake". */
function shortlistOf(excerpts: Compared[]): Compared[] {
  const kept: Compared[] = [];
  for (const excerpt of excerpts) {
    const alike = kept.filter(
      ({ passage }) => passage === excerpt.passage || inOneTable(passage, excerpt.passage),
    );
    if (kept.length < SHORTLIST && alike.length < MOST_OF_ONE_TOPIC) kept.push(excerpt);
  }
  return kept;
}

/** A row about SKU-4471 looks very much like an answer about SKU-9999. */
function hasOtherCode({ row, terms }: Compared, { keywords }: Query): boolean {
  if (!row || keywords.codes.some((code) => terms.has(code))) return false;
  const families = keywords.codes.flatMap((code) => /^[a-z]+(?=\d)/.exec(code)?.[0] ?? []);
  return [...terms].some((term) => families.includes(/^[a-z]+(?=\d\d)/.exec(term)?.[0] ?? ""));
}

function verdictOn(
  cases: (Compared & Case)[],
  rest: Omit<Verdict, "shortlist" | "confidence">,
): Verdict {
  const formulas = fittedFormulas(rest.stage);
  const shortlist = cases
    .map((judged) => ({ ...judged, odds: oddsOf(judged, rest.collection, formulas) }))
    .sort((a, b) => b.odds - a.odds);
  return { ...rest, shortlist, confidence: confidenceIn(shortlist) };
}

export interface Found {
  query: Query;
  matches: Match[];
  candidates: Candidate[];
  collection: number;
}

export async function findCandidates(
  db: Db,
  snapshot: Snapshot,
  query: Query,
  top: number,
): Promise<Found> {
  const collection = snapshot.catalog.passages.size;
  const matches = await findMatches(snapshot, query, top);
  const leading = matches.slice(0, Math.max(top, passagesRead(collection)));
  return { query, matches, collection, candidates: await withTexts(db, snapshot.catalog, leading) };
}

/** Judges the excerpts of the best passages, with no reranker. */
export async function judge(found: Found, reader: Reader): Promise<Verdict> {
  const { query, matches, candidates, collection } = found;
  const passages = candidates.slice(0, passagesRead(collection));
  const excerpts = (await compareExcerpts(passages, query, reader)).filter(
    (excerpt) => !hasOtherCode(excerpt, query),
  );
  const thingWords = await thingWordsOf(query, reader.embedder);
  const cases = shortlistOf(excerpts).map((excerpt) => ({
    ...excerpt,
    ...caseOf(excerpt, { query, thingWords, matches, excerpts, likeness: reader.likeness }),
  }));
  return verdictOn(cases, {
    excerpts,
    collection,
    stage: reader.embedder ? "meaning" : "keywords",
  });
}

/**
 * Judges the shortlist again, once the reranker has read it. A sentence of a long article often
 * leans on those around it, so in a large collection its passage is read whole too.
 */
export async function rerank(verdict: Verdict, query: Query, reranker: Reranker): Promise<Verdict> {
  const { shortlist, collection } = verdict;
  const passages = isSmall(collection) ? [] : [...new Set(shortlist.map(({ passage }) => passage))];
  const scores = await reranker.score(truncateTokens(query.text, QUESTION_TOKENS), [
    ...passages.map((passage) => withContext({ ...passage, title: passage.document.title })),
    ...shortlist.map(({ text }) => text),
  ]);
  const cases = shortlist.map((judged, at) => {
    const reranked = scores[passages.length + at] ?? 0;
    const passageReranked = scores[passages.indexOf(judged.passage)] ?? 0;
    const rerankedStray = reranked * judged.signals.stray;
    return { ...judged, signals: { ...judged.signals, reranked, passageReranked, rerankedStray } };
  });
  return verdictOn(cases, { ...verdict, stage: "reranked" });
}
