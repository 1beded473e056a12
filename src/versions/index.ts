export type { Keep } from "./folder.js";
export { describeChange } from "./in-words.js";
export { showFiles } from "./shown.js";
export { versionsMigrations } from "./tables.js";
export * from "./types.js";
export { createVersions, type Versions } from "./versions.js";
