import { accessMigrations } from "../access/index.js";
import { attachmentsMigrations } from "../attachments/index.js";
import { campaignsMigrations } from "../campaigns/index.js";
import { learningMigrations } from "../campaigns/learning/index.js";
import { inboxMigrations } from "../conversations/inbox/index.js";
import { conversationsMigrations } from "../conversations/index.js";
import { insightsMigrations } from "../conversations/insights/index.js";
import { evidenceMigrations } from "../evidence/index.js";
import { knowledgeMigrations } from "../knowledge/index.js";
import { memoryMigrations } from "../memory/index.js";
import { modelsMigrations } from "../models/index.js";
import { personaMigrations } from "../persona/index.js";
import { reviewsMigrations } from "../reviews/index.js";
import { runsMigrations } from "../runs/index.js";
import { type Migration, storeMigrations } from "../store/index.js";
import { tasksMigrations } from "../tasks/index.js";
import { versionsMigrations } from "../versions/index.js";
import { widgetMigrations } from "../widget/index.js";
import { firstRunMigrations } from "./first-run.js";
import { replayMigrations } from "./replay/tables.js";
import { scenariosMigrations } from "./scenarios/tables.js";
import { trialsMigrations } from "./trials/saved-trials.js";

export const migrations: Migration[] = [
  ...storeMigrations,
  ...runsMigrations,
  ...modelsMigrations,
  ...knowledgeMigrations,
  ...memoryMigrations,
  ...personaMigrations,
  ...conversationsMigrations,
  ...evidenceMigrations,
  ...learningMigrations,
  ...accessMigrations,
  ...insightsMigrations,
  ...versionsMigrations,
  ...tasksMigrations,
  ...reviewsMigrations,
  ...campaignsMigrations,
  ...attachmentsMigrations,
  ...widgetMigrations,
  ...firstRunMigrations,
  ...inboxMigrations,
  ...scenariosMigrations,
  ...trialsMigrations,
  ...replayMigrations,
];
