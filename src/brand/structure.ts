import {
  byPosition,
  findAddresses,
  insideAny,
  type Range,
  rangeOf,
  sentences,
} from "../text/index.js";
import { EMOJI } from "./counting.js";
import type { Copy } from "./markup.js";

export const ELEMENTS = [
  "headings",
  "paragraphs",
  "sentences",
  "bullets",
  "links",
  "exclamations",
  "questions",
  "emoji",
] as const;
export type Element = (typeof ELEMENTS)[number];

function find(text: string, pattern: RegExp): Range[] {
  return [...text.matchAll(pattern)].map(rangeOf);
}

export function paragraphs(text: string): Range[] {
  return find(text, /\S.*(?:\r?\n[^\S\n]*\S.*)*/g);
}

function inSource(copy: Copy, ranges: Range[]): Range[] {
  return ranges.map(({ start, end }) => copy.original(start, end));
}

function marks(copy: Copy, pattern: RegExp): Range[] {
  const inAddress = insideAny(copy.addresses);
  return inSource(
    copy,
    find(copy.text, pattern).filter((mark) => !inAddress(mark)),
  );
}

function links({ source }: Copy): Range[] {
  const marked = find(
    source,
    /<a\s[^<>]*>(?:(?!<a\s)[\s\S])*?<\/a>|(?<!!)\[[^[\]\n]*\]\([^\s()[\]]+\)/gi,
  );
  const inMarkup = insideAny([...marked, ...find(source, /<[a-z]+\s[^<>]*>|\]\([^\s()[\]]+\)/gi)]);
  const bare = findAddresses(source).filter(
    (address) => address.type === "url" && !inMarkup(address),
  );
  return [...marked, ...bare].sort(byPosition);
}

/** Where each element of a kind stands in the source. */
export const FIND_ELEMENTS: Record<Element, (copy: Copy) => Range[]> = {
  headings: ({ source }) => find(source, /^ {0,3}#{1,6} .*|<h[1-6]\b[^<>]*>/gim),
  paragraphs: (copy) => inSource(copy, paragraphs(copy.text)),
  sentences: (copy) => inSource(copy, sentences(copy.text)),
  bullets: ({ source }) => find(source, /^[ \t]*(?:[-*+•] |\d{1,3}(?:[.)] |、)).*|<li\b[^<>]*>/gim),
  links,
  exclamations: (copy) => marks(copy, /[!！]/g),
  questions: (copy) => marks(copy, /[?？]+/g),
  emoji: (copy) => marks(copy, EMOJI),
};
