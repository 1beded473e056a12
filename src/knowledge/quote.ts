import { estimateTokens, sentences } from "../text/index.js";
import { keywordsOf } from "./keywords.js";
import { faqParts } from "./split-table.js";
import type { Passage, Quote } from "./types.js";

/** A quote runs on for this long, because the next sentence is often the price or the exception. */
const QUOTE_TOKENS = 80;
/** A row is given beside the best one if it matches nearly as well. */
const NEAR_BEST = 0.85;
/** An earlier sentence bears on the question if it matches this much of the best one's score. */
const BEARS = 0.45;
/** A question or a lead-in is no answer: what follows it is. */
const LEADS_ON = /[:：?？]$/;
const REFERS_BACK =
  /^(?:(?:it|they|this|these|that|those|both|otherwise|however)\b|[它其该此这否但])/i;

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

/** The best sentence, those before it that bear on the question, and those after it that fit. */
function bestProse(asked: string[], text: string): string {
  const spans = sentences(text);
  const texts = spans.map((span) => span.text);
  const scores = overlaps(asked, texts);
  const most = Math.max(...scores);
  if (most <= 0) return text;
  const between = (from: number, to: number): string =>
    text.slice(spans[from]?.start, spans[to]?.end);
  const fits = (from: number, to: number): boolean =>
    to < spans.length && estimateTokens(between(from, to)) <= QUOTE_TOKENS;

  const best = scores.indexOf(most);
  const bears = scores.findIndex((score, at) => score >= most * BEARS && fits(at, best));
  let first = bears >= 0 && bears < best ? bears : best;
  if (first > 0 && REFERS_BACK.test(texts[first] ?? "")) first--;
  if (LEADS_ON.test(texts[best] ?? "")) return text.slice(spans[first]?.start);
  let last = best;
  while (fits(first, last + 1)) last++;
  if (last > best && LEADS_ON.test(texts[last] ?? "")) last--;
  return between(first, last);
}

export function quoteFrom(
  question: string,
  passage: Pick<Passage, "kind" | "title" | "heading" | "text">,
): string {
  const { kind, title, heading, text } = passage;
  if (kind === "faq") return faqParts(text).answer;
  const asked = keywordsOf(question);
  if (kind === "rows") return bestRows(asked, text);
  // Every sentence is about the title, and about a heading that is asked for whole.
  const headed = keywordsOf(heading.split(" > ").at(-1) ?? "");
  const isAskedFor = headed.every((term) => asked.includes(term));
  const given = new Set([...keywordsOf(title), ...(isAskedFor ? headed : [])]);
  return bestProse(
    asked.filter((term) => !given.has(term)),
    text,
  );
}

export function bestSentences(question: string, hits: Passage[]): Quote | undefined {
  const [passage] = hits;
  return passage && { text: quoteFrom(question, passage), passage };
}
