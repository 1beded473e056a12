import { detectLanguage, type Language, wordingIn } from "../../text/index.js";
import { mayLeave, rulesFor } from "../assignment.js";
import type { Brief } from "../brief.js";
import { channelNamed, ruleNamesOf } from "../channels/channel.js";
import type { CampaignsDeps } from "../deps.js";
import type { CampaignRecord } from "../types.js";
import { fromDocuments } from "./documents.js";
import { type Found, within } from "./found.js";
import { keywordsFrom } from "./keywords.js";
import { fromReviews, reviewScopes } from "./reviews.js";
import { sortBySubject } from "./sort.js";
import { fromWeb } from "./web.js";

/** How much of each kind of source is kept, in tokens. */
const ROOM = { document: 5000, web: 800, review: 600 };
const KEYWORDS = 6;

type Findings = Pick<CampaignRecord, "facts" | "keywords" | "notices">;
type Keep = (room: number, found: Found[]) => Found[];

/** Each fact is cut from its source, so no model can misquote it. */
export async function research(
  deps: CampaignsDeps,
  brief: Brief,
  signal?: AbortSignal,
): Promise<Findings> {
  const rules = rulesFor(deps, brief);
  const channels = brief.channels.flatMap((name) =>
    ruleNamesOf(channelNamed(deps.channels(), name)),
  );
  const isUsable = ({ text }: Found): boolean => mayLeave(rules, text, channels, [text]);
  const keep: Keep = (room, found) => within(room, found.filter(isUsable));

  const found = [
    ...brief.languages.flatMap((language) => fromBrief(brief, language)).filter(isUsable),
    ...(await ownEvidence(deps, brief, keep, signal)),
  ];
  const keywords: Findings["keywords"] = {};
  const notices = new Set<string>();
  for (const language of brief.languages) {
    const web = await fromWeb(deps, brief, language, signal);
    found.push(...keep(ROOM.web, web.found));
    for (const notice of web.notices) notices.add(notice);

    const product = wordingIn(brief.product, language);
    const given = brief.keywords.filter((word) => detectLanguage(word, language) === language);
    const ranking = keywordsFrom(web.hits, product, language).filter((word) =>
      mayLeave(rules, word, channels),
    );
    keywords[language] = [...new Set([...given, ...ranking, product])].slice(0, KEYWORDS);
  }
  const facts = found.map((each, index) => ({ id: `E${index + 1}`, ...each }));
  return { facts, keywords, notices: [...notices] };
}

/** Documents and reviews, each with whom it is about. Reviews of other products are dropped. */
async function ownEvidence(
  deps: CampaignsDeps,
  brief: Brief,
  keep: Keep,
  signal?: AbortSignal,
): Promise<Found[]> {
  const documents = keep(ROOM.document, await fromDocuments(deps, brief, signal));
  const scopes = await reviewScopes(deps, brief);
  // Where no review names its product, each must show for itself what it is about.
  const unfiled = scopes.length > 0 ? [] : await fromReviews(deps, brief);
  const subjectOf = await sortBySubject(deps, brief, [...documents, ...scopes, ...unfiled], signal);
  const sorted = (each: Found): Found => ({ ...each, about: subjectOf(each) });

  const reviews = unfiled.map(sorted).filter(({ about }) => about !== "other");
  for (const about of ["product", "business"] as const) {
    for (const { text } of scopes.filter((scope) => subjectOf(scope) === about)) {
      reviews.push(...(await fromReviews(deps, brief, text)).map((each) => ({ ...each, about })));
    }
  }
  return [...documents.map(sorted), ...keep(ROOM.review, reviews)];
}

function fromBrief(brief: Brief, language: Language): Found[] {
  const day = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  const { product, value, offer } = brief;
  const launch = day.format(Date.parse(brief.launch));
  return Object.entries({ product, value, offer, launch }).flatMap(([source, wording]) =>
    wording
      ? { kind: "brief", about: "product", language, source, text: wordingIn(wording, language) }
      : [],
  );
}
