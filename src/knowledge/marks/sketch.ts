import { fold } from "../../text/index.js";

/** For some of a document's paragraphs and rows, the hashes of some of their phrases. */
type Sketch = number[][];

const PARAGRAPHS = 32;
const PHRASES_A_PARAGRAPH = 16;
/** One changed word spoils two phrases, which leaves this share of a sentence of six words. */
const SHARE_OF_PHRASES = 0.6;
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const HAN = /\p{Script=Han}/u;

/** FNV-1a, as a cryptographic hash of every phrase would slow a sync. */
function hashOf(phrase: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < phrase.length; at++) {
    hash = Math.imul(hash ^ phrase.charCodeAt(at), 0x01000193);
  }
  return hash >>> 0;
}

/** The hashes of every two words, or three Han characters, that stand together. */
export function phrasesIn(text: string): number[] {
  const words = fold(text).match(WORD) ?? [];
  return words.flatMap((word, at) => {
    const end = at + (HAN.test(word) ? 3 : 2);
    return end <= words.length ? hashOf(words.slice(at, end).join(" ")) : [];
  });
}

function evenSample<Item>(items: Item[], count: number): Item[] {
  const step = Math.max(items.length / count, 1);
  const length = Math.min(items.length, count);
  return Array.from({ length }, (_, at) => items[Math.floor(at * step)] as Item);
}

/** What is kept of a document's passages, to know them again under another name. */
export function sketchOf(passages: { text: string }[]): string {
  const paragraphs = passages.flatMap(({ text }) => text.split(/\n+/));
  const sketch: Sketch = evenSample(paragraphs, PARAGRAPHS)
    .map((paragraph) => evenSample(phrasesIn(paragraph), PHRASES_A_PARAGRAPH))
    .filter((phrases) => phrases.length > 0);
  return sketch.length > 0 ? JSON.stringify(sketch) : "";
}

/** Paragraphs are counted, not words, so that one long piece of boilerplate is never most of a text. */
export function repeatsMostOf(sketch: string, phrases: Set<number>): boolean {
  const paragraphs: Sketch = JSON.parse(sketch);
  const repeated = paragraphs.filter(
    (own) => own.filter((phrase) => phrases.has(phrase)).length / own.length >= SHARE_OF_PHRASES,
  );
  return repeated.length * 2 > paragraphs.length;
}
