export { createJobs } from "./jobs/create-jobs.js";
export { runsMigrations } from "./schema.js";
export type * from "./types.js";
