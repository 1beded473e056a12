import type { Passage } from "../../knowledge/index.js";
import { detectLanguage, type Language, sentences, wordingIn } from "../../text/index.js";
import type { Brief } from "../brief.js";
import type { CampaignsDeps } from "../deps.js";
import type { Found } from "./found.js";

const PASSAGES_A_QUERY = 12;

/** Copy leans on standing terms, which seldom name the product. */
const TERMS_QUERY: Record<Language, string> = {
  en: "warranty, returns, delivery and cancellation",
  zh: "保修、退换货、配送和取消",
};

function queriesFor(brief: Brief, language: Language): string[] {
  const product = wordingIn(brief.product, language);
  const about = [brief.value, brief.offer ?? ""].map((each) => wordingIn(each, language));
  return [product, `${product} ${about.join(" ")}`, TERMS_QUERY[language]];
}

/** An answer means little without its question, and a cell without its row. */
function cut({ document, title, heading, kind, text }: Passage, language: Language): Found[] {
  const pieces = {
    text: sentences(text).map((sentence) => sentence.text),
    rows: text.split("\n"),
    faq: [text],
  };
  return pieces[kind].map((piece) => ({
    kind: "document",
    language: detectLanguage(piece, language),
    source: document,
    heading: heading.startsWith(title) ? heading : [title, heading].filter(Boolean).join(" > "),
    text: piece.trim(),
  }));
}

/** Sentences and rows of the documents that customers may see, the likeliest passages first. */
export async function fromDocuments(
  { knowledge }: CampaignsDeps,
  brief: Brief,
  signal?: AbortSignal,
): Promise<Found[]> {
  const ranked: { rank: number; found: Found[] }[] = [];
  for (const language of brief.languages) {
    const scope = knowledge.scopeIn(wordingIn(brief.product, language));
    for (const query of queriesFor(brief, language)) {
      const options = { top: PASSAGES_A_QUERY, scope, language, signal };
      const { hits } = await knowledge.search(query, options);
      ranked.push(...hits.map((hit, rank) => ({ rank, found: cut(hit, language) })));
    }
  }
  return ranked.sort((a, b) => a.rank - b.rank).flatMap(({ found }) => found);
}
