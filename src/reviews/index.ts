export { LONGEST_REVIEW } from "./analyse/analyse.js";
export type { Estimate } from "./estimate.js";
export type { ImportOptions } from "./import.js";
export { COLUMNS } from "./reading/columns.js";
export { LONGEST_MESSAGE } from "./respond/checks.js";
export { type Answer, createReviews, EXPORT_FORMATS, type Reviews } from "./reviews.js";
export { reviewsSettings } from "./settings.js";
export { reviewsMigrations } from "./tables.js";
export * from "./types.js";
