import { sentences } from "../text/index.js";
import { containsQuote } from "./quotes.js";

/** Where a page holds a quote. */
export interface QuotePlace {
  /** The lines above it. */
  above: string[];
  /** The sentences before it in its own paragraph. */
  before: string[];
  /** Each line's whole sentences, so that no "not" is cut off; or a row's first cell and the cells quoted. */
  pieces: string[];
  isRow: boolean;
}

const CELL_GAP = " | ";
const MOST_LINES = 8;

const withoutMarks = (text: string): string => text.replace(/^#+ /gm, "");

/** Every place where a page's text holds the quote. Of a table's row, any cells may be quoted. */
export function findQuote(text: string, quote: string): QuotePlace[] {
  const lines = text.split("\n");
  const wanted = withoutMarks(quote);
  const inOneLine = lines.flatMap((line, at) => {
    const above = () => lines.slice(0, at);
    if (line.includes(CELL_GAP)) return inRow(line, wanted, above);
    return containsQuote(line, wanted) ? [inProse([line], wanted, above())] : [];
  });
  if (inOneLine.length > 0 || !containsQuote(withoutMarks(text), wanted)) return inOneLine;

  const holds = (from: number, to: number) =>
    containsQuote(withoutMarks(lines.slice(from, to).join("\n")), wanted);
  const at = lines.findIndex(
    (_, from) => holds(from, from + MOST_LINES) && !holds(from + 1, from + MOST_LINES),
  );
  return at < 0 ? [] : [inProse(lines.slice(at, at + MOST_LINES), wanted, lines.slice(0, at))];
}

function inRow(line: string, quote: string, above: () => string[]): QuotePlace[] {
  const cells = withoutMarks(line).split(CELL_GAP);
  const wanted = quote.split("|").filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  const isHeld = wanted.every((piece) => cells.some((cell) => containsQuote(cell, piece)));
  if (wanted.length === 0 || !isHeld) return [];
  const pieces = cells.filter(
    (cell, column) => column === 0 || wanted.some((piece) => containsQuote(cell, piece)),
  );
  return [{ above: above(), before: [], pieces, isRow: true }];
}

function inProse(lines: string[], quote: string, above: string[]): QuotePlace {
  const kept = lines.flatMap((text, line) =>
    sentences(withoutMarks(text)).map((sentence) => ({ text: sentence.text.trim(), line })),
  );
  const joined = (some: typeof kept) => some.map(({ text }) => text).join(" ");
  const holds = (some: typeof kept) => containsQuote(joined(some), quote);
  const skipped: typeof kept = [];
  while (holds(kept.slice(1))) skipped.push(...kept.splice(0, 1));
  while (holds(kept.slice(0, -1))) kept.pop();
  const pieces = lines.map((_, at) => joined(kept.filter(({ line }) => line === at)));
  const before = skipped.map(({ text }) => text);
  return { above, before, pieces: pieces.filter(Boolean), isRow: false };
}
