export {
  createLocalModels,
  type LocalModelStatus,
  type LocalModels,
  type LocalModelsOptions,
} from "./local-models.js";
export { type LocalModelSettings, localModelSettings } from "./settings.js";
