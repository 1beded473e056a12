export { ReplayTab } from "./replay-tab.js";
export { ReplaySummary } from "./summary.js";
