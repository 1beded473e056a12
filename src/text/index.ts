export { isTraditional, toSimplified, toTraditional } from "./chinese.js";
export { findAddresses } from "./contacts.js";
export { type DateSpan, findDates, joinsRange, type Moment } from "./dates.js";
export {
  addMonths,
  type Day,
  dayIn,
  dayOf,
  daysAlike,
  formatDay,
  parseDay,
  partsOf,
} from "./days.js";
export { type Entity, findEntities } from "./entities.js";
export { fold, foldMapped } from "./fold.js";
export { escapeHtml, Html, type HtmlPart, html } from "./html.js";
export { detectLanguage } from "./language.js";
export {
  everyWording,
  languageCode,
  type Wording,
  wordingIn,
  wordingSettings,
} from "./localized.js";
export { applyEdits, type Edit, type MappedText } from "./mapped.js";
export { findMentions, type Mention } from "./mentions.js";
export { NUMBER, parseNumber, tidy } from "./numerals.js";
export { allMatches, alternatives, escapePattern, textBefore } from "./patterns.js";
export { type PhraseHit, phraseMatcher } from "./phrases.js";
export { SecretMask } from "./secret-mask.js";
export { findSecrets, redact, withoutSecrets } from "./secrets.js";
export { sentences } from "./sentences.js";
export {
  byPosition,
  insideAny,
  type Range,
  rangeOf,
  replaceRanges,
  spanOf,
  withoutOverlaps,
} from "./spans.js";
export { isStopTerm, terms } from "./terms.js";
export { estimateTokens, truncateTokens } from "./tokens.js";
export type { Language, Span } from "./types.js";
export { UNITS, type Unit } from "./units.js";
