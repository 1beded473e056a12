export { askUserTool } from "./builtin/ask-user.js";
export { checkArguments } from "./call.js";
export { BUILT_IN_NAMES } from "./catalog.js";
export { defineTool, hasEffect, Paused } from "./define.js";
export { writtenBy } from "./folder/changes.js";
export {
  type Dialect,
  dialectOf,
  type Move as ModelMove,
  type OfferedTool,
} from "./loop/dialects.js";
export { isRefusal, readResultTool } from "./results.js";
export { jsonIn } from "./schema/walk.js";
export { type ToolsSettings, toolsSettings } from "./settings.js";
export { TOOL_NAME } from "./tool-name.js";
export { createToolbox } from "./toolbox.js";
export type * from "./types.js";
