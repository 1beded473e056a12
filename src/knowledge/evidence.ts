import { type Candidate, type Match, type Query, WEIGHED } from "./candidates.js";
import { keywordsOf } from "./keywords.js";
import { faqParts } from "./split-table.js";

/** What is known of how well one passage answers one question. */
export interface Evidence {
  /** The passage's and its section's BM25, as a share of the question's weight. */
  words: number;
  /** The weight of the words that it shares, on a log scale: one common word proves little. */
  shared: number;
  /** The share of the question's weight that is in its title, headings or FAQ question. */
  heading: number;
  /** The share of those headings' words that is in the question. */
  topic: number;
  /** How far it is ahead of the passages of other sections. */
  lead: number;
  cosine: number | undefined;
  /** How far its cosine is above those of the next sections. */
  standout: number;
  /** How near the bulk of this collection lies. In a narrow help centre everything is near. */
  background: number;
  logit: number | undefined;
  /** It is not in the question's language, so shared words say little. */
  isForeign: boolean;
}

const RIVALS = 5;
const NEXT_SECTIONS = 8;
/** The passage that stands for the bulk, and the fewest passages that can show it. */
const BULK = { place: 50, fewest: 15 };
/** Taken for a passage that has no vector yet. */
const USUAL = { standout: 0.1, background: 0.2 };
/** What unrelated passages score by chance. A tiny collection has too few of them to show it. */
const BY_CHANCE = { keywords: 0.1, hybrid: 0.25, near: 0.25, far: 0.1 };

export function headingTerms({ document, heading, kind, text }: Candidate): Set<string> {
  const question = kind === "faq" ? faqParts(text).question : "";
  return new Set(keywordsOf(`${document.title} ${heading} ${question}`));
}

function leadOf(candidate: Candidate, matches: Match[]): number {
  const rivals = matches.slice(0, WEIGHED).filter(({ section }) => section !== candidate.section);
  const least = candidate.cosine === undefined ? BY_CHANCE.keywords : BY_CHANCE.hybrid;
  let sum = 0;
  for (let place = 0; place < RIVALS; place++) sum += Math.max(least, rivals[place]?.fused ?? 0);
  return candidate.fused - sum / RIVALS;
}

function standoutOf({ cosine, section }: Candidate, matches: Match[]): number {
  if (cosine === undefined) return USUAL.standout;
  const nearest = new Map<number, number>();
  for (const other of matches) {
    if (other.section === section || other.cosine === undefined) continue;
    nearest.set(other.section, Math.max(nearest.get(other.section) ?? 0, other.cosine));
  }
  const next = [...nearest.values()].sort((a, b) => b - a);
  const least = matches.length < BULK.fewest ? BY_CHANCE.near : 0;
  let sum = 0;
  for (let place = 0; place < NEXT_SECTIONS; place++) {
    sum += Math.max(least, next[place] ?? BY_CHANCE.near);
  }
  return cosine - sum / NEXT_SECTIONS;
}

function backgroundOf(matches: Match[]): number {
  const cosines = matches.flatMap(({ cosine }) => cosine ?? []).sort((a, b) => b - a);
  const far = cosines[BULK.place] ?? cosines.at(-1);
  if (far === undefined) return USUAL.background;
  // Among a few passages, even the furthest may be the answer.
  return cosines.length < BULK.fewest ? Math.min(far, BY_CHANCE.far) : far;
}

/** `matches` is everything that the search found, best first. */
export function evidenceOf(candidate: Candidate, query: Query, matches: Match[]): Evidence {
  const { weights, total } = query.keywords;
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const spaced = ` ${candidate.terms} `;
  const headings = headingTerms(candidate);
  return {
    words: candidate.words,
    shared: Math.log1p(
      weightOf([...weights.keys()].filter((term) => spaced.includes(` ${term} `))),
    ),
    heading: weightOf(headings) / (total || 1),
    topic: [...headings].filter((term) => weights.has(term)).length / (headings.size || 1),
    lead: leadOf(candidate, matches),
    cosine: candidate.cosine,
    standout: standoutOf(candidate, matches),
    background: backgroundOf(matches),
    logit: candidate.logit,
    isForeign: candidate.language !== query.language,
  };
}
