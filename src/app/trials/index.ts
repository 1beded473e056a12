export { type TrialMessage, Trials } from "./trials.js";
export type { TrialView } from "./view.js";
