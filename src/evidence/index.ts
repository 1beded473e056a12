export { checkActionClaims, mayClaimAction } from "./actions/check.js";
export type { ActionRecord, UnbackedClaim } from "./actions/types.js";
export { createEvidence } from "./evidence.js";
export { type Figure, figuresBeyond, figuresMissingFrom } from "./figures.js";
export { checkGrounding, type Grounds, type UnsupportedFigure } from "./grounding.js";
export { evidenceMigrations, pageTextOf } from "./pages.js";
export { containsQuote } from "./quotes.js";
export type * from "./types.js";
export { webSettings } from "./web/settings.js";
