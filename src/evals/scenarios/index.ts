export { loadScenarios } from "./load.js";
export { playScenario, type ScenarioResult } from "./play.js";
export { asJUnit, describeResult, passed, summarise } from "./report.js";
export { withStage } from "./stage.js";
