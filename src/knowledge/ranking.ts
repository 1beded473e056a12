import { fold } from "../text/index.js";
import type { Candidate, Query } from "./candidates.js";
import { subjectOf } from "./keywords.js";
import { priceRows } from "./prices.js";
import { quoteFrom } from "./quote.js";
import type { Scopes } from "./scopes.js";

/** One point of `fused` weighs as much as this many of the reranker's. */
const FUSED_IN_LOGITS = 6;
/** Below this the reranker hardly tells a bad passage from a good one that it misread. */
const LOGIT_FLOOR = -4;
/** How far behind the best passage a pinned answer may be, and still win. */
const PIN_MARGIN = 0.35;
/** A translation lies about as near to the question as its original. */
const TRANSLATION_MARGIN = 0.12;
/** Another scope has its own answer where it matches this well, or less under the same heading. */
const RIVAL_SHARE = { anywhere: 0.75, sameHeading: 0.4 };
const HEADING_TERMS = 6;

const isRead = (candidate: Candidate): boolean => candidate.logit !== undefined;

/** Below the floor, a score counts half. */
function standing({ fused, logit = 0 }: Candidate): number {
  return fused + (Math.max(logit, LOGIT_FLOOR) + logit) / 2 / FUSED_IN_LOGITS;
}

/**
 * The reranker helps to choose the first passage. The others keep their order, because it is poor
 * at ordering passages that it doubts.
 */
export function byEvidence(candidates: Candidate[]): Candidate[] {
  const [first] = candidates.filter(isRead).sort((a, b) => standing(b) - standing(a));
  return first ? [first, ...candidates.filter((other) => other !== first)] : candidates;
}

function behind(candidate: Candidate, best: Candidate): number {
  const areRead = isRead(candidate) && isRead(best);
  return areRead ? standing(best) - standing(candidate) : best.fused - candidate.fused;
}

function isTranslation(candidate: Candidate, best: Candidate): boolean {
  const nearness = ({ cosine, words }: Candidate): number => cosine ?? words;
  if (candidate.document.scope !== best.document.scope) return false;
  if (best.hasCode) return candidate.hasCode;
  return (
    nearness(best) - nearness(candidate) <= TRANSLATION_MARGIN &&
    behind(candidate, best) <= 2 * PIN_MARGIN
  );
}

const lastHeading = ({ heading, document }: Candidate): string =>
  heading.split(" > ").at(-1) || document.title;

/** "What rooms do you have?" asks for the part that is headed Rooms. */
function headedByQuestion(ranked: Candidate[], { text }: Query): Candidate[] {
  const asked = subjectOf(text);
  if (asked.length === 0 || asked.length > HEADING_TERMS) return [];
  return ranked.filter((one) => subjectOf(lastHeading(one)).join() === asked.join());
}

/** "Can I return SKU-4471?" finds the product's row, but is answered under Returns beside it. */
function besideCode(ranked: Candidate[], best: Candidate, { text }: Query): Candidate[] {
  if (!best.hasCode) return [];
  const held = best.terms.split(" ");
  const unmet = subjectOf(text).filter((term) => !held.includes(term));
  return ranked.filter(
    ({ document, heading }) =>
      document === best.document && subjectOf(heading).some((term) => unmet.includes(term)),
  );
}

const isPin = ({ document }: Candidate): boolean => document.origin === "pin";

/** "How long does a refund take?" is worded like a question on delivery, but lacks its subject. */
function rivals(pin: Candidate, best: Candidate, { text }: Query): boolean {
  const subject = subjectOf(text);
  const held = ({ terms }: Candidate): number =>
    subject.filter((term) => ` ${terms} `.includes(` ${term} `)).length;
  return behind(pin, best) <= PIN_MARGIN && 2 * held(pin) >= held(best);
}

/** Where the scope is known, a pin made for it is closer than one made for all. */
function closestPin(pins: Candidate[], { audience, language }: Query): Candidate | undefined {
  const forScope = audience.scopes && pins.find(({ document }) => document.scope);
  return forScope ?? pins.find((pin) => pin.language === language) ?? pins[0];
}

/** The passage to quote is not always the best evidence: a pinned answer that fits comes first. */
export function withPreferredFirst(
  ranked: Candidate[],
  query: Query,
  answers: (candidate: Candidate) => boolean,
): Candidate[] {
  const written = ranked.filter((one) => !isPin(one));
  const [best] = written;
  if (!best) return ranked;
  const pins = ranked.filter((one) => isPin(one) && answers(one) && rivals(one, best, query));
  const inLanguage = written.filter(({ language }) => language === query.language);
  const twin = inLanguage.find((one) => isTranslation(one, best)) ?? best;
  const first =
    closestPin(pins, query) ??
    besideCode(ranked, twin, query)[0] ??
    headedByQuestion(inLanguage, query)[0] ??
    priceRows(inLanguage, twin, query)[0] ??
    twin;
  return [first, ...ranked.filter((one) => one !== first)];
}

/** The scopes to choose between, where the first passage holds for one and another says otherwise. */
export function differingScopes(ranked: Candidate[], query: Query, scopes: Scopes): string[] {
  const [first] = ranked;
  if (!first?.document.scope) return [];
  const isRival = ({ heading, fused, language, hasCode }: Candidate): boolean => {
    const share = heading && heading === first.heading ? "sameHeading" : "anywhere";
    const isAsExact = hasCode || !first.hasCode;
    return language === first.language && isAsExact && fused >= first.fused * RIVAL_SHARE[share];
  };
  const answers = new Map<string, string>();
  for (const candidate of [first, ...ranked.filter(isRival)]) {
    const scope = candidate.document.scope && scopes.idOf(candidate.document.scope);
    if (!scope || answers.has(scope)) continue;
    answers.set(
      scope,
      fold(
        scopes.namedIn(quoteFrom(query.text, { ...candidate, title: candidate.document.title }))
          .rest,
      ),
    );
  }
  return new Set(answers.values()).size > 1 ? [...answers.keys()].sort() : [];
}
