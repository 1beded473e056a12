import { topSlots } from "../search/index.js";
import type { Db } from "../store/types.js";
import type { Language } from "../text/index.js";
import type { Catalog, Entry } from "./catalog.js";
import type { Snapshot } from "./indexes.js";
import type { Keywords } from "./keywords.js";
import type { Likeness } from "./likeness.js";
import type { PassageRow } from "./tables.js";
import { type Audience, isVisible } from "./visibility.js";

export interface Query {
  text: string;
  language: Language;
  keywords: Keywords;
  audience: Audience;
  meaning?: { vector: Float32Array; likeness: Likeness };
}

export interface Match extends Entry {
  /** BM25 of the passage and of its section, as a share of the question's whole weight. */
  words: number;
  /** Undefined without an embedder, and until the passage has its vector. */
  cosine: number | undefined;
  /** It holds a code that the question gave. */
  hasCode: boolean;
  fused: number;
}

export interface Candidate
  extends Match,
    Pick<PassageRow, "heading" | "text" | "kind" | "language" | "terms"> {
  /** The reranker's, once it has read the passage. */
  logit?: number;
}

/** How many passages keywords and vectors each propose. */
const PROPOSED = 60;
const COSINE_WEIGHT = 0.7;
const CODE_BONUS = 0.5;
/** Another passage of a section that is already listed says less that is new. */
const REPEAT_PENALTY = 0.1;

function wordScores({ passages, sections, entries }: Catalog, keywords: Keywords): Float32Array {
  const scores = passages.scores(keywords.weights);
  const ofSections = sections.scores(keywords.weights);
  const share = 1 / (2 * (keywords.total || 1));
  for (let slot = 0; slot < scores.length; slot++) {
    const own = scores[slot] ?? 0;
    if (own > 0) scores[slot] = (own + (ofSections[entries[slot]?.section ?? 0] ?? 0)) * share;
  }
  return scores;
}

/** The passages nearest by keyword or by meaning that the audience may see, best first. */
export async function findMatches(snapshot: Snapshot, query: Query, top: number): Promise<Match[]> {
  const { catalog, vectors } = snapshot;
  const { keywords, audience, meaning } = query;
  const count = Math.max(PROPOSED, 2 * top);
  const accept = (slot: number | undefined): boolean => {
    const entry = catalog.entries[slot ?? -1];
    return entry !== undefined && isVisible(entry.document, audience);
  };
  const words = wordScores(catalog, keywords);
  const codes =
    keywords.codes.length > 0 ? keywords.codes.map((code) => [code, 1] as const) : undefined;
  const coded = codes ? catalog.passages.scores(codes) : [];
  const byWords = [...topSlots(words, count, { accept }), ...topSlots(coded, top, { accept })];
  const also = byWords.flatMap(({ slot }) => catalog.entries[slot]?.id ?? []);
  const cosines =
    meaning &&
    (await vectors?.cosines({
      vector: meaning.vector,
      count,
      also,
      audience,
      accept: (id) => accept(catalog.slots.get(id)),
    }));

  const matches: Match[] = [];
  for (const id of new Set([...also, ...(cosines?.keys() ?? [])])) {
    const slot = catalog.slots.get(id) ?? -1;
    const entry = catalog.entries[slot];
    if (!entry || !accept(slot)) continue;
    const raw = cosines?.get(id);
    const cosine = raw === undefined ? undefined : meaning?.likeness(raw);
    matches.push(matchOf(entry, words[slot] ?? 0, cosine, (coded[slot] ?? 0) > 0));
  }
  return varied(matches, (match) => match.fused, REPEAT_PENALTY);
}

function matchOf(entry: Entry, words: number, cosine: number | undefined, hasCode: boolean): Match {
  const { id, document, section } = entry;
  // Shared words stand in for a vector that is not made yet, so a new passage is not at the back.
  const fused = words + COSINE_WEIGHT * (cosine ?? Math.min(words, 1)) + (hasCode ? CODE_BONUS : 0);
  return { id, document, section, words, cosine, hasCode, fused };
}

/** Best first, with `penalty` taken off a passage for each better one of its section. */
export function varied<T extends Match>(
  matches: T[],
  scoreOf: (match: T) => number,
  penalty: number,
): T[] {
  const seen = new Map<number, number>();
  const scored = matches.map((match) => ({ match, score: scoreOf(match) }));
  const bestFirst = (a: (typeof scored)[number], b: typeof a): number => b.score - a.score;
  for (const item of scored.sort(bestFirst)) {
    const before = seen.get(item.match.section) ?? 0;
    seen.set(item.match.section, before + 1);
    item.score -= before * penalty;
  }
  return scored.sort(bestFirst).map(({ match }) => match);
}

/** A passage that another process has just removed is left out. */
export async function withTexts(db: Db, matches: Match[]): Promise<Candidate[]> {
  if (matches.length === 0) return [];
  const ids = matches.map(({ id }) => id);
  const rows = await db
    .selectFrom("knowledge_passages")
    .select(["id", "heading", "text", "kind", "language", "terms"])
    .where("id", "in", ids)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return matches.flatMap((match) => {
    const row = byId.get(match.id);
    return row ? [Object.assign(row, match)] : [];
  });
}
