import { estimateTokens } from "../text/index.js";
import { type Candidate, inputOf, type Match, type Query, WEIGHED } from "./candidates.js";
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
  /** The cosine of the tenth nearest passage. In a narrow help centre everything is near. */
  crowd: number;
  /** Above 0 for a short passage, which has less room to match by chance. */
  brevity: number;
  logit: number | undefined;
  /** It is not in the question's language, so shared words say little. */
  isForeign: boolean;
}

/** Below this the reranker does not tell a bad passage from a good one that it misread. */
const LOGIT_FLOOR = -4;
const RIVALS = 5;
const CROWD = { place: 10, least: 0.25 };
/** What unrelated passages score by chance. A tiny collection has too few of them to show it. */
const BY_CHANCE = { keywords: 0.1, hybrid: 0.25 };
const TOKENS = { shortest: 30, usual: 110 };

export function logitOf({ logit }: Candidate): number | undefined {
  return logit && Math.max(logit, LOGIT_FLOOR);
}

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

function crowdOf(matches: Match[]): number {
  const cosines = matches.map(({ cosine }) => cosine ?? 0).sort((a, b) => b - a);
  return Math.max(CROWD.least, cosines[CROWD.place - 1] ?? 0);
}

/** `matches` is everything that the search found, best first. */
export function evidenceOf(candidate: Candidate, query: Query, matches: Match[]): Evidence {
  const { weights, total } = query.keywords;
  const weightOf = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const spaced = ` ${candidate.terms} `;
  const headings = headingTerms(candidate);
  const tokens = Math.max(TOKENS.shortest, estimateTokens(inputOf(candidate)));
  return {
    words: candidate.words,
    shared: Math.log1p(
      weightOf([...weights.keys()].filter((term) => spaced.includes(` ${term} `))),
    ),
    heading: weightOf(headings) / (total || 1),
    topic: [...headings].filter((term) => weights.has(term)).length / (headings.size || 1),
    lead: leadOf(candidate, matches),
    cosine: candidate.cosine,
    crowd: crowdOf(matches),
    brevity: Math.max(0, Math.log(TOKENS.usual / tokens)),
    logit: logitOf(candidate),
    isForeign: candidate.language !== query.language,
  };
}
