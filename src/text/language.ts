import type { Language } from "./types.js";

const ADDRESS = /(?:https?:\/\/|www\.)[!-~]+|[\w.+-]{1,64}@[\w.-]+/g;
/** Borrowed whole into Chinese, where their "in" is no sign of English grammar. */
const PHRASAL_VERB = /\b(check|log|sign|walk)[ -](in)\b/gi;
const ENGLISH_GRAMMAR = new Set(
  `a an the is are was were am be do does did can could will would should have has i my me you your
  we our it this that what where when how why which who to of in at for from with and or not please
  there near about want need thanks thank hi hello much mean`.split(/\s+/),
);
const CHINESE_GRAMMAR =
  /[的了吗嗎呢吧么麼我你您是有在不没沒请請要能会會怎哪几幾这這那多想把给給很]/g;
/** Chinese speakers type these too. */
const SHARED_WORDS = /^(?:ok|okay|wifi|app|vip|[a-z])$/;

/**
 * Names and codes cross languages, so the language is the one that supplies the grammar:
 * 我的iPhone 15 Pro Max坏了 is Chinese, and "is 北京 branch open?" is English. A text that shows
 * neither, such as "A123" or "ok", gets the fallback.
 */
export function detectLanguage(text: string, fallback: Language = "en"): Language {
  const prose = text.normalize("NFKC").replace(ADDRESS, " ").replace(PHRASAL_VERB, "$1$2");
  const han = prose.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = (prose.match(/[A-Za-z\d]+(?:-\d+)*/g) ?? []).filter(
    (word) => !/\d/.test(word) && !SHARED_WORDS.test(word.toLowerCase()),
  );
  if (han === 0) return words.length > 0 ? "en" : fallback;

  const grammar = words.filter((word) => ENGLISH_GRAMMAR.has(word.toLowerCase())).length;
  const plainWords = words.filter((word) => word === word.toLowerCase()).length;
  const english = grammar * 2 + plainWords * 0.6 + words.length * 0.15;
  const chinese = (prose.match(CHINESE_GRAMMAR)?.length ?? 0) * 2 + han * 0.5;
  return english > chinese ? "en" : "zh";
}
