export { createLearning } from "./learning.js";
export { resultSchema } from "./results.js";
export { learningSettings } from "./settings.js";
export { splitFor, testResults } from "./split.js";
export { describeReturns } from "./summary.js";
export { learningMigrations } from "./tables.js";
export * from "./types.js";
