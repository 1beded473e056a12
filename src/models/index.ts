export { type Budget, BudgetError, createBudget, type Spending } from "./budget.js";
export { modelsMigrations } from "./migrations.js";
export { createModels, type ModelService } from "./model-service.js";
export { type OwnChat, ownChatOf } from "./own-chat.js";
export { type ModelsSettings, modelsSettings } from "./settings.js";
export { MODEL_ROLES, type ModelStatus } from "./status.js";
export type * from "./types.js";
export { addUsage, NO_USAGE, priced, tally } from "./usage.js";
export type { UsageTotals } from "./usage-log.js";
