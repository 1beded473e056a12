export { askUserTool } from "./builtin/ask-user.js";
export { defineTool, Paused } from "./define.js";
export { toolsSettings } from "./settings.js";
export { createToolbox } from "./toolbox.js";
export type * from "./types.js";
