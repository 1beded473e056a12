export {
  type DeclaredIntents,
  intentsSettings,
  type UnderstandingSettings,
  understandingSettings,
} from "./settings.js";
export { EMOTIONS, type Reading, type Understanding } from "./types.js";
export { createUnderstanding } from "./understanding.js";
