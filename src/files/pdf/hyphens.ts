import { glueBetween } from "../formats/lines.js";
import { mapText, textsIn } from "../formats/plain-text.js";
import type { Block } from "../types.js";

/** Stands for a hyphen at the end of a line, until the whole document can say whose it is. */
const AT_LINE_END = "\u00ad";
const BROKEN_WORD = /(?<!\p{L})(\p{L}+)\u00ad(\p{L}+)/gu;
const WORD = /[\p{L}\u00ad]+(?:-\p{L}+)?/gu;

/** The lines of one sentence or cell, as they were before they were wrapped. */
export function joinWrapped(lines: string[]): string {
  return lines.reduce((text, line) => {
    const isBroken = /\p{L}-$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(line);
    return isBroken
      ? text.slice(0, -1) + AT_LINE_END + line
      : text + glueBetween(text, line) + line;
  });
}

/**
 * "ef-ficient" loses its hyphen and "check-in" keeps it. The document's other words decide: how it
 * spells this one elsewhere, or else whether it breaks words at all, and whether a half is a word.
 */
export function settleHyphens(blocks: Block[]): Block[] {
  const whole = textsIn(blocks).join("\n").toLowerCase();
  const words = new Set(whole.match(WORD));
  const broken = [...whole.matchAll(BROKEN_WORD)];
  const breaksWords = broken.some(([, head = "", tail]) => words.has(head + tail));

  function keepsHyphen(head: string, tail: string): boolean {
    if (words.has(`${head}-${tail}`)) return true;
    if (words.has(head + tail)) return false;
    const isWord = (half: string) => words.has(half);
    return breaksWords
      ? isWord(head) && isWord(tail)
      : isWord(head) || isWord(tail) || head.length > 3;
  }

  return mapText(blocks, (text) =>
    text
      .replace(BROKEN_WORD, (_, head, tail) =>
        keepsHyphen(head.toLowerCase(), tail.toLowerCase()) ? `${head}-${tail}` : head + tail,
      )
      .replaceAll(AT_LINE_END, "-"),
  );
}
