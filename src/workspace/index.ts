export {
  dataDirOf,
  filesIn,
  MAX_FILE_BYTES,
  readEnvironment,
  readText,
  readWorkspaceFiles,
  type WorkspaceFiles,
} from "./folder.js";
export { LiveSettings } from "./live.js";
export {
  checkReplacement,
  definePrompt,
  type Prompt,
  promptRenderer,
  type RenderPrompt,
  renderBuiltIn,
} from "./prompts.js";
export { createWorkspace, writeSchemas } from "./templates.js";
export { type Environment, parseYaml } from "./yaml.js";
