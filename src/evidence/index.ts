export { type Figure, figuresMissingFrom } from "./figures.js";
export { checkGrounding, type Grounds, type UnsupportedFigure } from "./grounding.js";
export { containsQuote } from "./quotes.js";
