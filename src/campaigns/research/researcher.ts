import { RapportError } from "../../errors.js";
import type { SearchHit } from "../../evidence/index.js";
import {
  detectLanguage,
  estimateTokens,
  isStopTerm,
  type Language,
  sentences,
  terms,
  wordingIn,
} from "../../text/index.js";
import { mayLeave, rulesFor } from "../assignment.js";
import type { Brief } from "../brief.js";
import { channelNamed, ruleNamesOf } from "../channels/channel.js";
import type { CampaignsDeps } from "../deps.js";
import type { CampaignRecord, Fact } from "../types.js";
import { keywordsFrom } from "./keywords.js";

/** How much of each kind of source a writer is given, in tokens. */
const ROOM = { brief: Number.POSITIVE_INFINITY, document: 500, web: 200, review: 150 };
const PASSAGES = 4;
const PAGES = 3;
const SENTENCES_A_PAGE = 2;
const KEYWORDS = 6;

type Found = Pick<Fact, "source" | "text">;
type Findings = Pick<CampaignRecord, "facts" | "keywords" | "notices">;

/** Each fact is cut from its source, so no model can misquote it. */
export async function research(
  deps: CampaignsDeps,
  brief: Brief,
  signal: AbortSignal,
): Promise<Findings> {
  const rules = rulesFor(deps, brief);
  const channels = brief.channels.flatMap((name) =>
    ruleNamesOf(channelNamed(deps.channels(), name)),
  );
  const usable = (text: string): boolean => mayLeave(rules, text, channels, [text]);
  const findings: Findings = { facts: [], keywords: {}, notices: [] };

  for (const language of brief.languages) {
    const product = wordingIn(brief.product, language);
    const query = `${product} ${wordingIn(brief.value, language)}`;
    const web = await fromWeb(deps, product, query, signal);
    const praise = await deps.praise(language, deps.knowledge.scopeIn(product));
    const found: Record<Fact["kind"], Found[]> = {
      brief: fromBrief(brief, language),
      document: await fromDocuments(deps, query, language, signal),
      web: web.found,
      review: praise.map(({ text }) => ({ text, source: "a review" })),
    };
    for (const kind of ["brief", "document", "web", "review"] as const) {
      const kept = within(
        ROOM[kind],
        found[kind].filter(({ text }) => usable(text)),
      );
      for (const each of kept)
        findings.facts.push({ id: `E${findings.facts.length + 1}`, kind, language, ...each });
    }
    const given = brief.keywords.filter((word) => detectLanguage(word, language) === language);
    const keywords = [
      ...given,
      ...keywordsFrom(web.hits, product, language).filter((word) =>
        mayLeave(rules, word, channels),
      ),
    ];
    findings.keywords[language] = [...new Set([...keywords, product])].slice(0, KEYWORDS);
    findings.notices.push(...web.notices);
  }

  return { ...findings, notices: [...new Set(findings.notices)] };
}

function within(room: number, found: Found[]): Found[] {
  let left = room;
  return [...new Map(found.map((each) => [each.text, each])).values()].filter(({ text }) => {
    const fits = estimateTokens(text) <= left;
    if (fits) left -= estimateTokens(text);
    return fits;
  });
}

function fromBrief(brief: Brief, language: Language): Found[] {
  const day = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  const worded = (["product", "value", "offer"] as const).flatMap((key) => {
    const wording = brief[key];
    return wording ? [{ source: key, text: wordingIn(wording, language) }] : [];
  });
  return [...worded, { source: "launch", text: day.format(Date.parse(brief.launch)) }];
}

async function fromDocuments(
  { knowledge }: CampaignsDeps,
  query: string,
  language: Language,
  signal: AbortSignal,
): Promise<Found[]> {
  const { hits } = await knowledge.search(query, { top: PASSAGES, language, signal });
  return hits.flatMap(({ document, kind, text }) => {
    // An answer means little without its question, and a cell without its row.
    const pieces = {
      text: sentences(text).map((sentence) => sentence.text),
      rows: text.split("\n"),
      faq: [text],
    };
    return pieces[kind].map((piece) => ({ source: document, text: piece.trim() }));
  });
}

/** The web only adds to the evidence, so an outage is a notice. */
async function fromWeb(
  { evidence }: CampaignsDeps,
  product: string,
  query: string,
  signal: AbortSignal,
): Promise<{ hits: SearchHit[]; found: Found[]; notices: string[] }> {
  if (!evidence.canSearch()) {
    const notice = "tools.web.search is not set, so there are no keywords or facts from the web.";
    return { hits: [], found: [], notices: [notice] };
  }
  const notices: string[] = [];
  const noted = (error: unknown): never[] => {
    if (!(error instanceof RapportError) || signal.aborted) throw error;
    notices.push(error.message);
    return [];
  };
  const hits = await evidence.search(product, { signal }).catch(noted);
  const read = async ({ url }: SearchHit): Promise<Found[]> => {
    const page = await evidence.fetch(url, { signal });
    return closestSentences(page.text, query).map((text) => ({ source: page.url, text }));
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
