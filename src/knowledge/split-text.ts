import { estimateTokens, sentences, truncateTokens } from "../text/index.js";
import type { PassageKind } from "./types.js";

export interface Piece {
  kind: PassageKind;
  text: string;
  /** It goes on with the subject, or the row, of the piece before. */
  continues: boolean;
}

/** A passage is about one thing, and the reranker's time grows with its length. */
export const PASSAGE_TOKENS = 130;
/** How far a piece may run over, to end on a sentence or to take in a short tail. */
const SLACK = 1.25;
const LAST_PAUSE = /^.+(?:[，；、：]|[,;:]\s)/s;
const CHARACTERS_PER_TOKEN = 4;

/** Where the text may be cut: after each sentence, and inside those that are too long to keep. */
function* cutsIn(text: string, tokens: number): Generator<number> {
  for (const { start, end } of sentences(text)) {
    let from = start;
    for (;;) {
      const rest = text.slice(from, Math.min(end, from + 2 * tokens * CHARACTERS_PER_TOKEN));
      if (estimateTokens(rest) <= tokens * SLACK) break;
      const head = truncateTokens(rest, tokens) || rest;
      const clause = LAST_PAUSE.exec(head)?.[0] ?? "";
      from += clause.length > head.length / 2 ? clause.length : head.length;
      yield from;
    }
    yield end;
  }
}

/** Pieces of about even size that end on sentences. Only white space between them is dropped. */
export function* splitText(text: string, tokens = PASSAGE_TOKENS): Generator<string> {
  let left = estimateTokens(text);
  let start = 0;
  let end = 0;
  let size = 0;
  for (const cut of cutsIn(text, tokens)) {
    const added = estimateTokens(text.slice(end, cut));
    const even = left / Math.ceil(Math.max(left, 1) / tokens);
    const isFull = size + added / 2 > even || size + added > tokens * SLACK;
    if (size > 0 && isFull && left > tokens) {
      const piece = text.slice(start, end);
      if (piece.trim()) yield piece.trim();
      left -= estimateTokens(piece);
      [start, size] = [end, 0];
    }
    size += added;
    end = cut;
  }
  if (text.slice(start).trim()) yield text.slice(start).trim();
}
