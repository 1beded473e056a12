import { isStopTerm, terms } from "../../text/index.js";

/** Characters that carry grammar and no subject. */
const GRAMMAR =
  "的了吗呢吧啊呀哦嘛是在和与跟我你您他她它们这那有请什么怎哪谁几个一不也都就还很过着得把被给说要会能";
/** By code point, since a cold recall asks this of every character that a customer ever wrote. */
const HAN_GRAMMAR = new Set([...GRAMMAR].map((character) => character.codePointAt(0)));

function isHan(term: string): boolean {
  return term.charCodeAt(0) >= 0x2e80;
}

export function isBigram(term: string): boolean {
  return term.length > 1 && isHan(term);
}

export function isCharacter(term: string): boolean {
  return term.length === 1 && isHan(term);
}

/**
 * The terms that say what a text is about. Han characters count beside bigrams, because a
 * one-character word shares no bigram between 养了一只猫 and 我的猫叫什么.
 */
export function contentTerms(text: string): string[] {
  const found: string[] = [];
  let previous = "";
  for (const term of terms(text)) {
    if (isHan(term)) addHan(found, term, previous);
    else if (!isStopTerm(term)) found.push(term);
    previous = term;
  }
  return found;
}

function addHan(found: string[], term: string, previous: string): void {
  const first = term.codePointAt(0) ?? 0;
  const width = first > 0xffff ? 2 : 1;
  const firstCounts = !HAN_GRAMMAR.has(first);
  const wasSecond = previous.codePointAt(previous.length - width) === first;
  if (firstCounts && !wasSecond) found.push(term.slice(0, width));
  if (term.length === width || HAN_GRAMMAR.has(term.codePointAt(width))) return;
  found.push(term.slice(width));
  if (firstCounts && !isStopTerm(term)) found.push(term);
}
