export { FlowActions } from "./actions.js";
export { bringBack, willBringBack } from "./bring-back.js";
export { openRun } from "./machine.js";
export { type FlowReading, NO_FLOW, readFlow } from "./reading/read.js";
export { describeRun, runsOf } from "./situation.js";
export { startProposedFlow, stepFlow } from "./step.js";
