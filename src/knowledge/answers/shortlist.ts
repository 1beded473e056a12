import type { Embedder } from "../../models/types.js";
import { dot } from "../../search/index.js";
import type { Candidate, Query } from "../candidates.js";
import { subjectOf } from "../keywords.js";
import type { Likeness } from "../likeness.js";
import { type Excerpt, excerptsOf } from "./excerpts.js";
import { type Meaning, meaningsOf } from "./meanings.js";

/** What makes an excerpt worth judging, beside its cosine. */
const WORTH = { covered: 0.5, passage: 0.3, topic: 0.4 };
/** Only so many are embedded: those that share most with the question. */
const MOST_EXCERPTS = 120;

/** An excerpt, compared with the question. */
export interface Compared extends Excerpt {
  vector: Float32Array | undefined;
  cosine: number;
  /** The cosine of its name alone. */
  nameCosine: number;
  /** The share of the question's weight that it holds. */
  covered: number;
  /** How far the two are about the same everyday matter. */
  topic: number;
  /** The same for its name, or for the one of its clauses that fits best. */
  partTopic: number;
  /** All of the above, and its passage's score, in one. */
  worth: number;
}

export interface Reader {
  /** Undefined where words alone must do. */
  embedder: Embedder | undefined;
  likeness: Likeness;
  meaningsOfExcerpts: typeof meaningsOf;
}

export function shareOf({ keywords }: Query, terms: Iterable<string>): number {
  let held = 0;
  for (const term of new Set(terms)) held += keywords.weights.get(term) ?? 0;
  return held / (keywords.total || 1);
}

type Vector = Float32Array | undefined;

export function cosineOf(a: Vector, b: Vector, likeness: Likeness): number {
  return a && b ? likeness(dot(a, b)) : 0;
}

/** Whether the question holds every word of the excerpt's name. */
export function isNamed({ name }: Excerpt, { keywords }: Query): boolean {
  const words = subjectOf(name);
  return words.length > 0 && words.every((word) => keywords.weights.has(word));
}

/** "The pump and the helmet" is answered by two rows together, so they pool their terms. */
function withNamedRowsPooled(excerpts: Excerpt[], query: Query): Excerpt[] {
  const named = excerpts.filter((one) => one.row && isNamed(one, query));
  const isPartOfAnother = ({ name }: Excerpt): boolean =>
    named.some((other) => other.name !== name && other.name.includes(name));
  const wanted = named.filter((one) => !isPartOfAnother(one));
  if (new Set(wanted.map(({ name }) => name)).size < 2) return excerpts;
  const terms = new Set(wanted.flatMap((one) => [...one.terms]));
  return excerpts.map((one) => (wanted.includes(one) ? { ...one, terms } : one));
}

/** One sentence may cover several matters. Its clauses are read by their terms alone, which is cheap. */
function clausesIn({ passage, start, end }: Excerpt): string[] {
  const clauses =
    passage.kind === "text" ? passage.text.slice(start, end).split(/[,;] |[，；]/) : [];
  return clauses.length > 1 ? clauses : [];
}

/** The excerpts of the passages, the most promising first. */
export async function compareExcerpts(
  passages: Candidate[],
  query: Query,
  { embedder, likeness, meaningsOfExcerpts }: Reader,
): Promise<Compared[]> {
  const excerpts = withNamedRowsPooled(excerptsOf(passages, query.language), query)
    .map((excerpt) => ({ ...excerpt, covered: shareOf(query, excerpt.terms) }))
    .sort((a, b) => b.covered + b.passage.fused - (a.covered + a.passage.fused))
    .slice(0, MOST_EXCERPTS);
  const [asked] = (await meaningsOf([query.text], embedder)) as [Meaning];
  const gists = excerpts.map(({ gist }) => gist);
  const meanings = await meaningsOfExcerpts(gists, embedder);
  const names = await meaningsOfExcerpts(
    excerpts.map(({ name }) => name),
    embedder,
  );
  const clauses = await Promise.all(excerpts.map((one) => meaningsOfExcerpts(clausesIn(one))));
  const compared = excerpts.map((excerpt, at) => {
    const { vector, topics } = meanings[at] as Meaning;
    const cosine = cosineOf(asked.vector, vector, likeness);
    const topic = dot(asked.topics, topics);
    const parts = [...(clauses[at] ?? []), names[at] as Meaning];
    const partTopic = Math.max(...parts.map((part) => dot(asked.topics, part.topics)));
    const { covered, passage } = excerpt;
    const worth =
      cosine +
      WORTH.covered * covered +
      WORTH.passage * passage.fused +
      WORTH.topic * Math.max(topic, partTopic);
    const nameCosine = cosineOf(asked.vector, names[at]?.vector, likeness);
    return { ...excerpt, vector, cosine, nameCosine, topic, partTopic, worth };
  });
  return compared.sort((a, b) => b.worth - a.worth);
}
