import { fold } from "../../text/index.js";
import type { Query } from "../candidates.js";
import { subjectOf } from "../keywords.js";
import type { Scopes } from "../scopes.js";
import type { Judged, Verdict } from "./judge.js";
import type { Compared } from "./shortlist.js";

/** A translation lies about as near to the question as its original. */
const TRANSLATION = { cosine: 0.12, topic: 0.2 };
const SURE_TOPIC = 0.7;
/** An approved answer wins unless a document is this many times likelier. */
const PIN_FAVOUR = 4;
/** Another scope has its own answer where it is worth this share, or less under the same heading. */
const RIVAL_SHARE = { anywhere: 0.8, sameHeading: 0.5 };

const isPin = ({ passage }: Compared): boolean => passage.document.origin === "pin";

/** Where the scope is known, a pin made for it is closer than one made for all. */
export function closestPin<Pin extends Compared>(pins: Pin[], query: Query): Pin | undefined {
  const forScope = query.audience.scopes && pins.find(({ passage }) => passage.document.scope);
  return forScope ?? pins.find(({ passage }) => passage.language === query.language) ?? pins[0];
}

function isTranslation(other: Compared, best: Compared): boolean {
  if (other.passage.document.scope !== best.passage.document.scope) return false;
  if (best.passage.hasCode) return other.passage.hasCode;
  if (Boolean(other.row) !== Boolean(best.row)) return false;
  const isAsNear = other.cosine > 0 && best.cosine - other.cosine <= TRANSLATION.cosine;
  // Every row of a price list is on one topic, so only a sentence can be known by it.
  const isOnTopic = !other.row && other.topic >= SURE_TOPIC;
  return best.topic - other.topic <= TRANSLATION.topic && (isAsNear || isOnTopic);
}

function translationOf(best: Compared, excerpts: Compared[], { language }: Query): Compared {
  if (best.passage.language === language) return best;
  return (
    excerpts.find((one) => one.passage.language === language && isTranslation(one, best)) ?? best
  );
}

/** "Can I return the glass teapot?" finds the teapot's row, but is answered under Returns. */
function besideRow(best: Compared, excerpts: Compared[], { spelled }: Query): Compared | undefined {
  const unmet = best.row ? subjectOf(spelled).filter((term) => !best.terms.has(term)) : [];
  return excerpts.find(({ passage, name }) => {
    const heading = passage.kind === "text" && passage.heading ? subjectOf(name) : [];
    const asked = heading.filter((term) => unmet.includes(term));
    const isBeside = best.passage.hasCode && passage.document === best.passage.document;
    return asked.length > 0 && (isBeside || asked.length === heading.length);
  });
}

/** The excerpt to quote: a pin that asks the same, or else the likeliest, in the customer's language. */
export function chosenIn({ shortlist, excerpts }: Verdict, query: Query): Compared | undefined {
  const [best] = shortlist;
  if (!best) return undefined;
  const asksTheSame = ({ odds, signals }: Judged): boolean =>
    odds >= best.odds / PIN_FAVOUR && (odds >= 1 || signals.stray === 0);
  const pins = shortlist.filter((one) => isPin(one) && asksTheSame(one));
  const twin = translationOf(best, excerpts, query);
  return closestPin(pins, query) ?? besideRow(twin, excerpts, query) ?? twin;
}

/** The scopes to choose between, where the answer holds for one and another says otherwise. */
export function differingScopes(first: Compared, { excerpts }: Verdict, scopes: Scopes): string[] {
  if (!first.passage.document.scope) return [];
  const isRival = ({ passage, worth }: Compared): boolean => {
    const { heading, language, hasCode } = first.passage;
    const share = heading && passage.heading === heading ? "sameHeading" : "anywhere";
    const isAsExact = passage.hasCode || !hasCode;
    return passage.language === language && isAsExact && worth >= first.worth * RIVAL_SHARE[share];
  };
  const answers = new Map<string, string>();
  for (const excerpt of [first, ...excerpts.filter(isRival)]) {
    const { document, text } = excerpt.passage;
    const scope = document.scope && scopes.idOf(document.scope);
    if (!scope || answers.has(scope)) continue;
    answers.set(scope, fold(scopes.namedIn(text.slice(excerpt.start, excerpt.end)).rest));
  }
  return new Set(answers.values()).size > 1 ? [...answers.keys()].sort() : [];
}
