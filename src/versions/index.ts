export { describeChange } from "./in-words.js";
export { withConsoleEdits } from "./incoming.js";
export { showFiles } from "./shown.js";
export { hasVersions } from "./storage.js";
export { versionsMigrations } from "./tables.js";
export * from "./types.js";
export { createVersions, type Versions } from "./versions.js";
