import { RapportError } from "../../errors.js";
import type { SearchHit } from "../../evidence/index.js";
import { isStopTerm, type Language, sentences, terms, wordingIn } from "../../text/index.js";
import type { Brief } from "../brief.js";
import type { CampaignsDeps } from "../deps.js";
import type { Found } from "./found.js";

const PAGES = 3;
const SENTENCES_A_PAGE = 8;

/** The web only adds to the evidence, so an outage is a notice. It never speaks for us. */
export async function fromWeb(
  { evidence }: CampaignsDeps,
  brief: Brief,
  language: Language,
  signal?: AbortSignal,
): Promise<{ hits: SearchHit[]; found: Found[]; notices: string[] }> {
  if (!evidence.canSearch()) {
    const notice = "tools.web.search is not set, so there are no keywords or facts from the web.";
    return { hits: [], found: [], notices: [notice] };
  }
  const notices: string[] = [];
  const noted = (error: unknown): never[] => {
    if (!(error instanceof RapportError) || signal?.aborted) throw error;
    notices.push(error.message);
    return [];
  };
  const product = wordingIn(brief.product, language);
  const query = `${product} ${wordingIn(brief.value, language)}`;
  const hits = await evidence.search(product, { signal }).catch(noted);
  const read = async ({ url }: SearchHit): Promise<Found[]> => {
    const page = await evidence.fetch(url, { signal });
    const origin = { kind: "web", about: "other", language, source: page.url } as const;
    return closestSentences(page.text, query).map((text) => ({ ...origin, text }));
  };
  const found = await Promise.all(hits.slice(0, PAGES).map((hit) => read(hit).catch(noted)));
  return { hits, found: found.flat(), notices };
}

function closestSentences(page: string, query: string): string[] {
  const wanted = new Set(terms(query).filter((term) => !isStopTerm(term)));
  return sentences(page)
    .map(({ text }) => ({ text, shared: new Set(terms(text).filter((term) => wanted.has(term))) }))
    .filter(({ shared }) => shared.size > 1)
    .sort((a, b) => b.shared.size - a.shared.size)
    .slice(0, SENTENCES_A_PAGE)
    .map(({ text }) => text.trim());
}
