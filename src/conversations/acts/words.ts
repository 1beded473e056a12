import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { fold } from "../../text/index.js";

type WordClass =
  | "assent"
  | "courtesy"
  | "object"
  | "framing"
  | "negation"
  | "refusal"
  | "turn"
  | "lookalike"
  | "retreat"
  | "condition"
  | "conjunction";

/** A phrase of words.yaml, or else a single token. */
export interface Word {
  text: string;
  classes: readonly WordClass[];
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}])+`;
/** A figure, a word, a Han character or a symbol. Dots that trail off are a token too. */
const TOKEN = new RegExp(
  String.raw`\d+(?:[.,]\d+)*|${LETTERS}(?:'${LETTERS})?|[.。]{2,}|[^\s\-—"()~]`,
  "gu",
);
const SKIN_TONE = /\p{Emoji_Modifier}/gu;
const GAP_IN_HAN = new RegExp(`(?<=[${UNSPACED}]) (?=[${UNSPACED}])`, "gu");
const LONGEST_PHRASE = 6;

let phrases: Map<string, WordClass[]> | undefined;

function readPhrases(): Map<string, WordClass[]> {
  const lists = parse(readFileSync(new URL("words.yaml", import.meta.url), "utf8"));
  const found = new Map<string, WordClass[]>();
  for (const [name, list] of Object.entries(lists) as [WordClass, string][]) {
    for (const phrase of list.split(",").map((entry) => joined(tokensOf(entry)))) {
      found.set(phrase, [...(found.get(phrase) ?? []), name]);
    }
  }
  return found;
}

export function tokensOf(text: string): string[] {
  return fold(text).replace(SKIN_TONE, "").match(TOKEN) ?? [];
}

export function joined(tokens: readonly string[]): string {
  return tokens
    .join(" ")
    .replace(GAP_IN_HAN, "")
    .replace(/ (?=[,.!?。])/g, "");
}

/** The longest phrase wins, so "no problem" is assent and no negation. */
export function wordsOf(text: string): Word[] {
  phrases ??= readPhrases();
  const tokens = tokensOf(text);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; ) {
    let length = Math.min(LONGEST_PHRASE, tokens.length - at);
    while (length > 1 && !phrases.has(joined(tokens.slice(at, at + length)))) length--;
    const phrase = joined(tokens.slice(at, at + length));
    words.push({ text: phrase, classes: phrases.get(phrase) ?? [] });
    at += length;
  }
  return words;
}

export function isA(word: Word | undefined, ...classes: WordClass[]): boolean {
  return classes.some((name) => word?.classes.includes(name));
}

export function isPunctuation({ text }: Word): boolean {
  return /^[,.!。、;:]$/.test(text);
}

/** The words that are neither assent nor courtesy. A plain yes has none. */
export function beyondAssent(words: readonly Word[]): Word[] {
  return words.filter((word) => !isA(word, "assent", "courtesy") && !isPunctuation(word));
}
