export { escapeUTF8 as escapeHtml } from "entities/escape";
export { isTraditional, toSimplified, toTraditional } from "./chinese.js";
export { fold, foldMapped } from "./fold.js";
export { detectLanguage } from "./language.js";
export { applyEdits, chainMapped, type Edit, type MappedText } from "./mapped.js";
export { type PhraseHit, phraseMatcher } from "./phrases.js";
export { sentences } from "./sentences.js";
export {
  byPosition,
  type Range,
  rangeOf,
  replaceRanges,
  spanOf,
  withoutOverlaps,
} from "./spans.js";
export { isStopTerm, terms } from "./terms.js";
export { estimateTokens, truncateTokens } from "./tokens.js";
export type { Language, Span } from "./types.js";
