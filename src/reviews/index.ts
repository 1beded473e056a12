export { LONGEST_REVIEW } from "./analyse/analyse.js";
export type { Estimate } from "./estimate.js";
export type { ImportOptions } from "./importing/import.js";
export { type ImportReport, SKIP_REASONS, type SkipReason } from "./importing/report.js";
export { replayReviews } from "./late-owners.js";
export { COLUMNS } from "./reading/columns.js";
export { ROW_PROBLEMS } from "./reading/rows.js";
export { LONGEST_MESSAGE } from "./respond/checks.js";
export {
  type Answer,
  createReviews,
  EXPORT_FORMATS,
  type ExportOptions,
  type Reviews,
} from "./reviews.js";
export { reviewsSettings } from "./settings.js";
export { reviewsMigrations } from "./tables.js";
export { LONGEST_THEME_NAME } from "./themes/curating.js";
export * from "./types.js";
