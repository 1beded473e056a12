export { brandInkOn, inkOn } from "./colours.js";
export { createAssets } from "./dispatcher.js";
export { type AssetsSettings, assetsSettings } from "./settings.js";
export type * from "./types.js";
