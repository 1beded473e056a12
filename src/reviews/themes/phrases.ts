// Names a theme without a chat model, by the short clause that is most like its reviews and least
// like the others.
import { dot } from "../../search/index.js";
import { estimateTokens, isStopTerm, type Language, terms } from "../../text/index.js";
import { chancesOfMatters } from "../analyse/matters.js";
import { type VectorDeps, withVectors } from "../analyse/vectors.js";
import { isQuotable, mayNameSomeone, quoteOf } from "../results/quotes.js";
import { centreOf, reviewsIn, unit } from "./cluster.js";
import type { Mention } from "./mentions.js";
import { mattersOf, plus } from "./space.js";

const LENGTH = { en: { least: 8, most: 50 }, zh: { least: 4, most: 14 } };
const EMBEDDED = 40;
/** Beside the phrase's cosine with the theme, which is mostly below 0.6. */
const WORTH = { keyword: 0.3, token: -0.008, plainSide: 0.05, meaningOfOthers: -0.5, matter: 0.4 };
const UNNAMED = { en: "Other remarks", zh: "其他意见" };

const CLAUSE_END =
  /[,.;:!?](?!\d)|[，。；：！？、～~()（）\n]| (?:and|but|so|because|though|which|[-–—]) /i;
const OPENING = /^(?:(?:and|but|so|sadly|also|the|a|an|our|my) |但是|而且|可惜|就是|结果)+/i;

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

interface Candidate {
  text: string;
  worth: number;
  /** The review that it is from, which has no say in how typical it is. */
  review?: string;
}

/** For each term, how much more of the theme's reviews use it than of the others. */
function keywordsOf(own: readonly Mention[], others: readonly Mention[]): Map<string, number> {
  const users = (mentions: readonly Mention[], term: string): number =>
    reviewsIn(mentions.filter(({ segment }) => termsOf.get(segment)?.has(term)));
  const termsOf = new Map(
    [...own, ...others].map(({ segment }) => [segment, new Set(terms(segment.text))]),
  );
  const used = new Set(own.flatMap(({ segment }) => terms(segment.text)));
  const excess = (term: string): number =>
    (users(own, term) - 1) / reviewsIn(own) - users(others, term) / (reviewsIn(others) || 1);
  return new Map([...used].filter((term) => !isStopTerm(term)).map((term) => [term, excess(term)]));
}

/** Names are stored unsealed and shown to tasks, so none is a known customer's sentence. */
function clausesIn({ review, segment, language, side, isKnownCustomer }: Mention): Candidate[] {
  if (isKnownCustomer || !isQuotable(segment, null)) return [];
  const { least, most } = LENGTH[language];
  const worth = WORTH.plainSide * (side === "praise" ? segment.sentiment : 1 - segment.sentiment);
  return quoteOf(segment)
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(OPENING, ""))
    .filter(({ length }) => length >= least && length <= most)
    .map((text) => ({ text, worth, review }));
}

/** Words that several reviews use, which give no one writer away. */
function sharedWordsIn(mentions: readonly Mention[], keywords: Map<string, number>): Candidate[] {
  const words = mentions
    .filter(({ segment }) => !mayNameSomeone(segment.text))
    .flatMap(({ segment }) => [...segmenter.segment(segment.text.toLowerCase())])
    .map(({ segment }) => segment);
  return [...new Set(words)]
    .filter((word) => /^\p{L}{2,30}$/u.test(word))
    .filter((word) => terms(word).every((term) => (keywords.get(term) ?? 0) > 0))
    .map((text) => ({ text, worth: 0 }));
}

function meaningOf(mentions: readonly Mention[]): Float32Array {
  return centreOf(mentions.flatMap(({ meaning }) => (meaning ? [unit(meaning)] : [])));
}

async function bestPhrase(
  language: Language,
  { own, others }: { own: readonly Mention[]; others: readonly Mention[] },
  deps: VectorDeps,
): Promise<string | undefined> {
  const inLanguage = (mention: Mention): boolean => mention.language === language;
  const ours = own.filter(inLanguage);
  const keywords = keywordsOf(ours, others.filter(inLanguage));
  const clauses = ours.flatMap(clausesIn);
  const ranked = (all: Candidate[], bonus: (candidate: Candidate) => number): Candidate[] =>
    all.map((one) => ({ ...one, worth: one.worth + bonus(one) })).sort((a, b) => b.worth - a.worth);
  const candidates = ranked(
    clauses.length > 0 ? clauses : sharedWordsIn(ours, keywords),
    ({ text }) => {
      const keyword = Math.max(0, ...terms(text).map((term) => keywords.get(term) ?? 0));
      return WORTH.keyword * keyword + WORTH.token * estimateTokens(text);
    },
  ).slice(0, EMBEDDED);
  const vectors = await withVectors(
    new Map(),
    candidates.map(({ text }) => text),
    deps,
  );
  // Against its own side, or the most heated clause would win over the most typical.
  const sameSide = others.filter(({ side }) => side === own[0]?.side);
  const background = meaningOf(sameSide.length > 0 ? sameSide : others);
  const matters = unit(centreOf(own.flatMap((mention) => mattersOf([mention]))));
  const [best] = ranked(candidates, ({ text, review }) => {
    const vector = vectors.get(text);
    if (!vector) return 0;
    const theme = meaningOf(own.filter((mention) => mention.review !== review));
    const typical = dot(unit(plus(theme, background, WORTH.meaningOfOthers)), vector);
    return typical + WORTH.matter * dot(matters, unit(chancesOfMatters(text, vector)));
  });
  return best?.text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** A theme that nobody wrote of in one language has the other's name. */
export async function nameByPhrases(
  mentions: { own: readonly Mention[]; others: readonly Mention[] },
  deps: VectorDeps,
): Promise<Record<Language, string>> {
  const [en, zh] = [await bestPhrase("en", mentions, deps), await bestPhrase("zh", mentions, deps)];
  return { en: en ?? zh ?? UNNAMED.en, zh: zh ?? en ?? UNNAMED.zh };
}
