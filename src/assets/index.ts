export { createAssets } from "./dispatcher.js";
export { assetsSettings } from "./settings.js";
export type * from "./types.js";
