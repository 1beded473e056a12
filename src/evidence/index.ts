export { type Figure, figuresMissingFrom } from "./figures.js";
export { checkGrounding, type UnsupportedFigure } from "./grounding.js";
export { containsQuote } from "./quotes.js";
