export { describeMarks } from "./attributes.js";
export { copyKnowledge } from "./copy.js";
export { createKnowledge } from "./knowledge.js";
export { pacer } from "./pacing.js";
export { picturesBeside } from "./pictures/stored.js";
export { nothingFound } from "./search.js";
export { type KnowledgeSettings, knowledgeSettings } from "./settings.js";
export { knowledgeMigrations } from "./tables.js";
export type * from "./types.js";
