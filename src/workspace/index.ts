export { FIELD_PROBLEMS, fieldProblemsOf } from "./field-problems.js";
export {
  dataDirOf,
  filesIn,
  MAX_FILE_BYTES,
  readEnvironment,
  readText,
  readWorkspaceFiles,
  type WorkspaceFiles,
  writeWorkspaceFiles,
} from "./folder.js";
export { type InForce, LiveSettings } from "./live.js";
export {
  checkReplacement,
  definePrompt,
  type Prompt,
  promptRenderer,
  type RenderPrompt,
  renderBuiltIn,
} from "./prompts.js";
export { createWorkspace, writeSchemas } from "./templates.js";
export { type Environment, lineOf, namesVariable, parseYaml } from "./yaml.js";
