import { estimateTokens, type Span, sentences } from "../text/index.js";
import { keywordsOf } from "./keywords.js";
import { faqParts } from "./split-table.js";
import type { Passage, Quote } from "./types.js";

/** Prose up to this long is given whole: the next sentence is often the exception. */
const QUOTE_TOKENS = 80;
/** A row is given beside the best one if it matches nearly as well. */
const NEAR_BEST = 0.85;

/** What each text shares with the question. A term that all of them hold parts none. */
function overlaps(asked: string[], texts: string[]): number[] {
  const held = texts.map((text) => new Set(keywordsOf(text)));
  const scores = texts.map(() => 0);
  for (const term of new Set(asked)) {
    const holders = held.flatMap((terms, index) => (terms.has(term) ? [index] : []));
    const weight = Math.log((texts.length + 0.1) / holders.length);
    for (const index of holders) scores[index] = (scores[index] ?? 0) + weight;
  }
  return scores;
}

function bestRows(asked: string[], text: string): string {
  const rows = text.split("\n");
  const scores = overlaps(asked, rows);
  const least = Math.max(...scores) * NEAR_BEST;
  return rows.filter((_, index) => (scores[index] ?? 0) >= least).join("\n");
}

/** The best sentence, with those after it and then those before it, as far as they fit. */
function bestProse(asked: string[], text: string): string {
  const spans = sentences(text);
  const scores = overlaps(
    asked,
    spans.map((span) => span.text),
  );
  const best = Math.max(...scores);
  if (best <= 0) return text;
  let first = scores.indexOf(best);
  let last = first;
  const between = (from?: Span, to?: Span): string => text.slice(from?.start, to?.end);
  const fits = (from?: Span, to?: Span): boolean =>
    !!from && !!to && estimateTokens(between(from, to)) <= QUOTE_TOKENS;
  const leadsOn = (span?: Span): boolean => /[:：?？]$/.test(span?.text ?? "");
  // A question or a lead-in is no answer: what follows it is.
  if (leadsOn(spans[first])) return between(spans[first]);
  while (fits(spans[first], spans[last + 1])) last++;
  while (fits(spans[first - 1], spans[last])) first--;
  if (last > first && leadsOn(spans[last])) last--;
  return between(spans[first], spans[last]);
}

export function quoteFrom(question: string, passage: Pick<Passage, "kind" | "text">): string {
  if (passage.kind === "faq") return faqParts(passage.text).answer;
  const asked = keywordsOf(question);
  return passage.kind === "rows" ? bestRows(asked, passage.text) : bestProse(asked, passage.text);
}

export function bestSentences(question: string, hits: Passage[]): Quote | undefined {
  const [passage] = hits;
  return passage && { text: quoteFrom(question, passage), passage };
}
