import { idf, type KeywordIndex } from "../search/index.js";
import { fold, isStopTerm, terms } from "../text/index.js";

const HAN = /\p{Script=Han}/gu;
const BIGRAM = /^\p{Script=Han}{2}$/u;
const CHARACTER = /^\p{Script=Han}$/u;
/** Characters that only carry grammar. A bigram with one of them mostly straddles two words. */
const GRAMMAR = /[的了吗呢吧啊呀嘛么是我你您他她它们这那哪谁什怎请]/;
const FILLER = /[可以能有没不要想个一在会就都也还和与多少几下问]/;
const CODE = /^(?=.*[a-z])(?=.*\d\d)(?!\d+[a-z]{1,4}$)[a-z\d]{4,}$/;

/** Rarity is judged as if this many other passages stood beside a collection, however tiny. */
const BACKGROUND = 40;
const CHARACTER_WEIGHT = 0.5;
/** A bigram that no passage holds is more often no word at all than a word that is missing. */
const UNKNOWN_BIGRAM_WEIGHT = 0.25;

/** What a text is indexed by. Single Han characters let 狗 find 小狗, and 早饭 find 早餐. */
export function keywordsOf(text: string): string[] {
  const words = terms(text).filter((term) => !CHARACTER.test(term));
  const characters = (fold(text).match(HAN) ?? []).filter((one) => !FILLER.test(one));
  return [...words, ...characters].filter((term) => !isStopTerm(term) && !GRAMMAR.test(term));
}

export interface Keywords {
  /** How much each term tells. */
  weights: Map<string, number>;
  total: number;
  /** Such as sku4471, without separators. */
  codes: string[];
}

/** "check in" and "SKU 4471" are also written as one word. */
function joinedPairs(question: string): string[] {
  const words = terms(question);
  return words
    .slice(1)
    .map((word, index) => words[index] + word)
    .filter((pair) => /^[a-z]+[a-z\d]+$/.test(pair) && !isStopTerm(pair));
}

export function weighKeywords(question: string, index: KeywordIndex): Keywords {
  const known = joinedPairs(question).filter((pair) => index.frequency(pair) > 0);
  const weights = new Map<string, number>();
  let total = 0;
  for (const term of new Set([...keywordsOf(question), ...known])) {
    const frequency = index.frequency(term);
    let weight = idf(Math.max(frequency, 1), index.size + BACKGROUND);
    if (CHARACTER.test(term)) weight *= CHARACTER_WEIGHT;
    else if (frequency === 0 && BIGRAM.test(term)) weight *= UNKNOWN_BIGRAM_WEIGHT;
    weights.set(term, weight);
    total += weight;
  }
  return { weights, total, codes: [...weights.keys()].filter((term) => CODE.test(term)) };
}
