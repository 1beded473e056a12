import { sentences, terms } from "../../text/index.js";
import { isA, isPunctuation, joined, type Word, wordsOf } from "./words.js";

/** A reply with what it repeats of the question taken out, so that it reads alike for any question. */
export interface Reply {
  /** "Yes, cancel order K-3601" to "Cancel order K-3601?" is "yes, do it". */
  text: string;
  /** It repeats more of the question than its verb and its figures. */
  repeatsDetails: boolean;
  /** It names some of several things that were asked about, and may mean only those. */
  namesPart: boolean;
  /** It has a figure that the question has not. */
  addsFigure: boolean;
}

/** A team may word a question in one language only, and the customer echo its verb in their own. */
const SAME_VERBS = [
  ["cancel", "取消", "cancelar", "annuler", "stornieren"],
  ["refund", "退款", "reembolsar", "rembourser", "erstatten"],
  ["return", "退货", "退回"],
  ["exchange", "换货"],
  ["change", "修改", "更改"],
  ["delete", "删除"],
  ["book", "预订"],
  ["send", "发送"],
];

const isHan = ({ text }: Word): boolean => /^\p{sc=Han}/u.test(text);
const isFigure = ({ text }: Word): boolean => /^\d/.test(text);
/** A figure, or what stands beside one: the $ of $20, the K of K-3601. */
const isPartOfFigure = (word: Word): boolean =>
  isFigure(word) || /^[a-z#\p{Sc}元块]$/u.test(word.text);
const stemOf = ({ text }: Word): string => terms(text)[0] ?? text;

function isContent(word: Word): boolean {
  const isClosed = isA(word, "assent", "courtesy", "object", "framing");
  return !isClosed && /^\p{L}/u.test(word.text) && !isPartOfFigure(word);
}

/** The first content word of the question, or of the sentences before a bare "Shall I go ahead?". */
function verbOf(question: string): string | undefined {
  const parts = sentences(question).map(({ text }) => wordsOf(text));
  const asking = parts.findLast((words) => words.some(({ text }) => text === "?")) ?? [];
  for (const words of [asking, ...parts]) {
    const at = words.findIndex(isContent);
    const [first, second] = [words[at], words[at + 1]];
    if (!first) continue;
    if (!isHan(first)) return stemOf(first);
    return first.text.length === 1 && second && isHan(second)
      ? first.text + second.text
      : first.text;
  }
  return undefined;
}

/** How many words from `at` on are the verb. Chinese may shorten one: 退吧 for 退款. */
function verbLength(words: Word[], at: number, verb: string): number {
  const [word, next] = [words[at] as Word, words[at + 1]];
  if (!isHan(word)) return Number(stemOf(word) === verb);
  if (next && word.text + next.text === verb) return 2;
  const standsAlone = !next || !isContent(next);
  return Number(word.text === verb || (standsAlone && isContent(word) && verb.includes(word.text)));
}

function withTranslations(verb: string | undefined): string[] {
  if (!verb) return [];
  const stemmed = SAME_VERBS.map((verbs) => verbs.map(stemOfVerb));
  return stemmed.find((verbs) => verbs.includes(verb)) ?? [verb];
}

function stemOfVerb(text: string): string {
  const word = { text, classes: [] };
  return isHan(word) ? text : stemOf(word);
}

function withVerbReplaced(words: Word[], verbs: string[]): Word[] {
  const replaced: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const length = Math.max(0, ...verbs.map((verb) => verbLength(words, at, verb)));
    replaced.push(length > 0 ? { text: isHan(word) ? "办" : "do it", classes: ["assent"] } : word);
    at += length || 1;
    while (length > 0 && isA(words[at], "object")) at++;
  }
  return replaced;
}

export function replyTo(question: string, text: string): Reply {
  const asked = wordsOf(question);
  const said = wordsOf(text);
  const words = withVerbReplaced(said, withTranslations(verbOf(question)));
  const known = new Set(asked.map(stemOf));
  const isRepeated = (word: Word): boolean =>
    (isContent(word) || isPartOfFigure(word)) &&
    !isA(word, "negation", "refusal", "retreat") &&
    !isPunctuation(word) &&
    known.has(stemOf(word));
  // Without a word of assent, what is repeated is the message itself.
  const repeated = words.some((word) => isA(word, "assent")) ? words.filter(isRepeated) : [];
  const kept = words.filter((word) => !repeated.includes(word));
  const figures = new Set(said.filter(isFigure).map(stemOf));
  const omitsFigure = asked.some((word) => isFigure(word) && !figures.has(stemOf(word)));
  const repeatsDetails = repeated.some(isContent) || (figures.size > 0 && omitsFigure);
  const isChanged = kept.length !== said.length || kept.some((word, at) => word !== said[at]);
  return {
    text: isChanged ? joined(kept.map((word) => word.text)) : text,
    repeatsDetails,
    namesPart: repeatsDetails && asked.some((word) => isA(word, "conjunction")),
    addsFigure: [...figures].some((figure) => !known.has(figure)),
  };
}
