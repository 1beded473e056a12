import { conversationsMigrations } from "../conversations/index.js";
import { evidenceMigrations } from "../evidence/index.js";
import { knowledgeMigrations } from "../knowledge/index.js";
import { memoryMigrations } from "../memory/index.js";
import { modelsMigrations } from "../models/index.js";
import { runsMigrations } from "../runs/index.js";
import { type Migration, storeMigrations } from "../store/index.js";

export const migrations: Migration[] = [
  ...storeMigrations,
  ...runsMigrations,
  ...modelsMigrations,
  ...knowledgeMigrations,
  ...memoryMigrations,
  ...conversationsMigrations,
  ...evidenceMigrations,
];
