import type { SearchHit } from "../../evidence/index.js";
import { detectLanguage, fold, isStopTerm, type Language, terms } from "../../text/index.js";

const LONGEST_PHRASE = 3;

/**
 * The phrases that the pages which rank have in common, the best first. A phrase counts once a
 * page, and more if it is long or shares words with the query.
 */
export function keywordsFrom(hits: SearchHit[], query: string, language: Language): string[] {
  const pages = new Map<string, number>();
  for (const { title, snippet } of hits) {
    for (const phrase of new Set(phrasesIn(`${title}\n${snippet}`, language))) {
      pages.set(phrase, (pages.get(phrase) ?? 0) + 1);
    }
  }
  const asked = new Set(terms(query));
  const weigh = (phrase: string, count: number): number => {
    const own = terms(phrase);
    return count * Math.sqrt(own.length) * (own.some((term) => asked.has(term)) ? 2 : 1);
  };
  const ranked = [...pages]
    .filter(([phrase, count]) => count > 1 && detectLanguage(phrase, language) === language)
    .sort((a, b) => weigh(...b) - weigh(...a))
    .map(([phrase]) => phrase);
  return ranked.filter(
    (phrase, index) => !ranked.slice(0, index).some((better) => better.includes(phrase)),
  );
}

function* phrasesIn(text: string, language: Language): Generator<string> {
  const segmenter = new Intl.Segmenter(language, { granularity: "word" });
  let run: string[] = [];
  for (const { segment } of segmenter.segment(fold(text))) {
    if (segment === " ") continue;
    run = isMeaningful(segment) ? [...run, segment].slice(-LONGEST_PHRASE) : [];
    for (let from = 0; from < run.length; from++) {
      const phrase = run.slice(from).join(language === "zh" ? "" : " ");
      if (phrase.length > 1) yield phrase;
    }
  }
}

function isMeaningful(word: string): boolean {
  return /\p{L}/u.test(word) && !/^[的了和与在是]$/.test(word) && !terms(word).every(isStopTerm);
}
