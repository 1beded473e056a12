export { useProblem, useSettings } from "./context.js";
export {
  ChoiceSetting,
  Lines,
  LinesSetting,
  NumberSetting,
  PartProblem,
  SwitchSetting,
  TextSetting,
} from "./fields.js";
export { type AgentFile, ForAgent, useAgentFiles } from "./for-agent.js";
export { AddButton, ListSetting, Removable } from "./list-setting.js";
export { SettingsForm } from "./settings-form.js";
export { listOf, type Path, recordOf, textOf } from "./values.js";
export { bestTextIn } from "./wording.js";
export { WordingSetting } from "./wording-setting.js";
