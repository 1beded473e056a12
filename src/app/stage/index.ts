export { onStage, type Stage, type StageHost, type StageOptions } from "./stage.js";
export type { StagedCall, StandIn } from "./stand-ins.js";
