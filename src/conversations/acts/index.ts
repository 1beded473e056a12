export { readActs } from "./read-acts.js";
export type { Act, Acts, Asked } from "./types.js";
