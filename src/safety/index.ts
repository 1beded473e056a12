export { hasHelpLines } from "./help-lines.js";
export { createSafety } from "./safety.js";
export { type SafetySettings, safetySettings } from "./settings.js";
export type { Emergency, FilterResult, GateResult, Safety } from "./types.js";
