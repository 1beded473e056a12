export { onStage, type Stage, type StageHost, type StageOptions, settingsOf } from "./stage.js";
export { PRETENDED, type StagedCall, type StandIn } from "./stand-ins.js";
