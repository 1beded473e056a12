import { fold } from "../text/index.js";
import type { Candidate, Query } from "./candidates.js";
import { headingTerms } from "./evidence.js";
import { keywordsOf, subjectOf } from "./keywords.js";

const ASKS_PRICE = /\bhow much\b|\b(?:costs?|prices?)\b|多少钱|价[格钱位]/g;
const PRICE_COLUMN = /(?:^|;)[^:;]*(?:\b(?:price|cost|rate|fee)s?\b|价|费)[^:;]*:/;

/** The row holds all that was asked about, and one of its cells or columns is named whole. */
function prices(row: string, asked: string[], { keywords }: Query): boolean {
  const held = keywordsOf(row);
  const isNamed = (cell: string): boolean => {
    const words = subjectOf(cell);
    // The keywords still have the name of a scope, as in "Bund Suite".
    return (
      words.some((word) => asked.includes(word)) &&
      words.every((word) => keywords.weights.has(word))
    );
  };
  return (
    PRICE_COLUMN.test(row) &&
    asked.every((word) => held.includes(word)) &&
    row.split(/[:;]/).some(isNamed)
  );
}

/**
 * "How much is a Garden King?" is answered by its row in a price table. The reranker learnt from
 * prose, and prefers any sentence that has the name and a sum, such as a fee for pets in that room.
 */
export function priceRows(ranked: Candidate[], best: Candidate, query: Query): Candidate[] {
  const folded = fold(query.text);
  const rest = folded.replace(ASKS_PRICE, " ");
  if (rest === folded || best.kind === "rows") return [];
  const asked = subjectOf(rest);
  const headings = headingTerms(best);
  if (asked.every((word) => headings.has(word))) return [];
  const hasRow = (passage: string) =>
    passage.split("\n").some((row) => prices(fold(row), asked, query));
  return ranked.filter((one) => one.kind === "rows" && hasRow(one.text));
}
