export { backUp } from "./backup.js";
export { moveToPostgres } from "./move.js";
export { restore } from "./restore.js";
export { rotateKey } from "./rotate-key.js";
