export { MOST_CONVERSATIONS } from "./estimate.js";
export { Replays } from "./replays.js";
export * from "./types.js";
