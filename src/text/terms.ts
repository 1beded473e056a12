import { stem } from "porter2";
import { fold } from "./fold.js";

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;
const TOKEN = new RegExp(`[${UNSPACED}]+|${LETTERS}(?:[-_./']${LETTERS})*`, "gu");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const ASCII_TOKEN = /[a-z\d]+(?:[-_./'][a-z\d]+)*/g;
const SEPARATOR = /[-_./]/;
const THOUSANDS = /(?<=\d),(?=\d{3}(?!\d))/g;
const MAX_CACHED_WORDS = 100_000;
const MAX_WORD_LENGTH = 64;

const ENGLISH_STOP_WORDS = `a about after again all also am an and any are as at be because been before
  being both but by can could did do does doing each for from had has have having he hello her here
  hers hi him his how i i'd i'll i'm i've if in into is it its just me might more most my of on or
  other our ours please shall she should so some such than thanks that the their theirs them then
  there these they they're this those to too us very was we we're were what when where which while
  who whom whose why will with would you you're your yours`;
const CHINESE_STOP_WORDS = `的 了 吗 呢 吧 啊 呀 是 在 和 与 我 你 您 他 她 它 这 那 有 请 什么 怎么 怎样 如何
  为什 哪个 哪些 哪里 多少 是否 请问 可以 能否 我们 你们 他们 这个 那个 一下 一个 有没 没有 你好 您好 谢谢 是什 是多
  是哪 是谁 我的 你的 我想 么样 是不 能不 的是 了吗 以吗 有什 有哪 在哪`;

const stopTerms = new Set([
  ...ENGLISH_STOP_WORDS.split(/\s+/).map((word) => stem(word)),
  ...CHINESE_STOP_WORDS.split(/\s+/),
]);

/** Whether a term that `terms` gave says nothing about a text's subject. */
export function isStopTerm(term: string): boolean {
  return stopTerms.has(term);
}

function splitWord(word: string): string[] {
  const plain = word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
  if (/^\d+(\.\d+)*$/.test(plain)) return [plain];
  const parts = plain.split(SEPARATOR);
  const stems = parts.map((part) => (/^[a-z']+$/.test(part) ? stem(part) : part));
  if (parts.length === 1) return stems;
  // The joined form lets SKU4471 find SKU-4471, and wifi find Wi-Fi.
  const joined = parts.join("");
  if (/\d/.test(plain)) return /[a-z]/.test(plain) ? [plain, joined, ...stems] : [plain, ...stems];
  return parts.length === 2 && plain.includes("-") ? [stem(joined), ...stems] : stems;
}

const wordCache = new Map<string, string[]>();

function termsOfWord(word: string): string[] {
  if (word.length > MAX_WORD_LENGTH) return word.split(SEPARATOR);
  let found = wordCache.get(word);
  if (!found) {
    if (wordCache.size >= MAX_CACHED_WORDS) wordCache.clear();
    found = splitWord(word);
    wordCache.set(word, found);
  }
  return found;
}

function bigrams(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/**
 * Search terms in the order of the text, with repeats and stop terms: English stems, Han bigrams,
 * and codes such as sku-4471 both whole and in parts.
 */
export function terms(text: string): string[] {
  // A full-width comma parts two numbers, so thousands are joined before folding makes it ASCII.
  const folded = fold(text.replace(THOUSANDS, ""));
  const found: string[] = [];
  const isAscii = !/\P{ASCII}/u.test(folded);
  for (const token of folded.match(isAscii ? ASCII_TOKEN : TOKEN) ?? []) {
    const isUnspaced = !isAscii && STARTS_UNSPACED.test(token);
    for (const term of isUnspaced ? bigrams(token) : termsOfWord(token)) found.push(term);
  }
  return found;
}
