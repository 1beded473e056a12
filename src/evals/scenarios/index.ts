export { DEFAULT_PARALLEL, playScenarios } from "../../app/scenarios/play.js";
export { describeResult, passed, summarise } from "../../app/scenarios/report.js";
export type { ScenarioResult } from "../../app/scenarios/types.js";
export { asJUnit, verdictOf } from "./junit.js";
export { loadScenarios } from "./load.js";
export { withStageHost } from "./stage.js";
