export { createInsights, type Insights } from "./insights.js";
export { insightsMigrations } from "./tables.js";
