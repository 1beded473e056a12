export { backUp } from "./backup.js";
export { moveToPostgres } from "./move.js";
export { withExistingStore } from "./places.js";
export { restore } from "./restore.js";
export { rotateKey } from "./rotate-key.js";
