export { idf, KeywordIndex, REMOVED } from "./keyword-index.js";
export { type Scored, type SlotFilter, topSlots } from "./top.js";
export { VectorIndex } from "./vector-index.js";
export { dot, quantize } from "./vectors.js";
