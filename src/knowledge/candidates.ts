import { topSlots } from "../search/index.js";
import type { Db } from "../store/types.js";
import { detectLanguage, type Language } from "../text/index.js";
import type { Catalog, Content, Entry } from "./catalog.js";
import type { Snapshot } from "./indexes.js";
import { type Keywords, weighKeywords } from "./keywords.js";
import type { Likeness } from "./likeness.js";
import { respelled } from "./spelling.js";
import type { Listed } from "./visibility.js";
import { type Audience, isVisible } from "./visibility.js";

export interface Query {
  text: string;
  /** The text with its slips of spelling mended, where the documents show what was meant. */
  spelled: string;
  language: Language;
  keywords: Keywords;
  audience: Audience;
  /** Those whose question has the same wording. */
  pins?: Listed[];
  meaning?: { vector: Float32Array; likeness: Likeness };
}

export interface Match extends Entry {
  /** BM25 of the passage and of its section, as a share of the question's whole weight. */
  words: number;
  /** Undefined without an embedder, and until the passage has its vector. */
  cosine: number | undefined;
  /** It holds a code that the question gave. */
  hasCode: boolean;
  /** It is pinned for this very question. */
  isApproved: boolean;
  /** All of the above in one score. */
  fused: number;
}

export interface Candidate extends Match, Content {}

/** How many passages keywords and vectors each propose. */
const PROPOSED = 60;
const WORDS_WEIGHT = 0.7;
const CODE_BONUS = 0.5;
const APPROVED_BONUS = 10;
/** Another passage of a section that is already listed says less that is new. */
const REPEAT_PENALTY = 0.1;

/** `names` are those of the scopes that were taken out of the question. */
export function wordsOfQuestion(
  text: string,
  { passages }: Catalog,
  { names, language }: { names?: string; language?: Language } = {},
): Pick<Query, "text" | "spelled" | "language" | "keywords"> {
  const spelled = respelled(text, passages);
  const keywords = weighKeywords(spelled, passages, names);
  return { text, spelled, language: detectLanguage(text, language), keywords };
}

function wordScores({ passages, sections }: Catalog, keywords: Keywords): Float32Array {
  const scores = passages.scores(keywords.weights);
  const ofSections = passages.groupScores(keywords.weights, sections);
  const share = 1 / (2 * (keywords.total || 1));
  for (let slot = 0; slot < scores.length; slot++) {
    const own = scores[slot] ?? 0;
    if (own > 0) scores[slot] = (own + (ofSections[sections.of[slot] ?? 0] ?? 0)) * share;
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
  const codes = keywords.codes.map((code) => [code, 1] as const);
  const coded = codes.length > 0 ? catalog.passages.scores(codes) : [];
  const pinned = (query.pins ?? []).flatMap(({ slots }) => slots);
  const byWords = [...topSlots(words, count, { accept }), ...topSlots(coded, top, { accept })];
  const proposed = [...pinned, ...byWords.map(({ slot }) => slot)];
  const also = proposed.flatMap((slot) => catalog.entries[slot]?.id ?? []);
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
    const cosine = cosines?.get(id);
    const match: Match = {
      id,
      document: entry.document,
      section: entry.section,
      words: words[slot] ?? 0,
      cosine: cosine && meaning?.likeness(cosine),
      hasCode: (coded[slot] ?? 0) > 0,
      isApproved: pinned.includes(slot),
      fused: 0,
    };
    match.fused = fuse(match);
    matches.push(match);
  }
  favourDocumentsWithCode(matches);
  return varied(matches);
}

/** What else is asked about a product is most likely answered beside it. */
function favourDocumentsWithCode(matches: Match[]): void {
  const aboutCode = new Set(
    matches.filter(({ hasCode }) => hasCode).map(({ document }) => document),
  );
  for (const match of matches) {
    if (!match.hasCode && aboutCode.has(match.document)) match.fused += CODE_BONUS / 2;
  }
}

function fuse({ words, cosine, hasCode, isApproved }: Match): number {
  const bonus = Number(hasCode) * CODE_BONUS + Number(isApproved) * APPROVED_BONUS;
  if (cosine !== undefined) return WORDS_WEIGHT * words + cosine + bonus;
  // Shared words stand in for a vector that is not made yet, so a new passage is not at the back.
  return words + WORDS_WEIGHT * Math.min(words, 1) + bonus;
}

/** Best first, with a penalty taken off a passage for each better one of its section. */
function varied(matches: Match[]): Match[] {
  const seen = new Map<number, number>();
  const scored = matches.map((match) => ({ match, score: match.fused }));
  const bestFirst = (a: (typeof scored)[number], b: typeof a): number => b.score - a.score;
  for (const item of scored.sort(bestFirst)) {
    const before = seen.get(item.match.section) ?? 0;
    seen.set(item.match.section, before + 1);
    item.score -= before * REPEAT_PENALTY;
  }
  return scored.sort(bestFirst).map(({ match }) => match);
}

async function loadContent(db: Db, catalog: Catalog, ids: string[]): Promise<void> {
  const rows = await db
    .selectFrom("knowledge_passages")
    .select(["id", "heading", "text", "kind", "language", "terms"])
    .where("id", "in", ids)
    .execute();
  for (const { id, ...content } of rows) catalog.recent.set(id, content);
}

/** A passage that another process has just removed is left out. */
export async function withTexts(db: Db, catalog: Catalog, matches: Match[]): Promise<Candidate[]> {
  const missing = matches.map(({ id }) => id).filter((id) => !catalog.recent.get(id));
  if (missing.length > 0) await loadContent(db, catalog, missing);
  return matches.flatMap((match) => {
    const content = catalog.recent.get(match.id);
    return content ? [Object.assign(match, content)] : [];
  });
}
