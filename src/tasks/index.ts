export { filePath } from "./files.js";
export { planOf } from "./plans/graph.js";
export { type Plan, planSchema } from "./plans/plan.js";
export { withPictures } from "./reports/pictures.js";
export { replayTasks, type TasksReplayed } from "./restore.js";
export { tasksSettings } from "./settings.js";
export { tasksMigrations } from "./tables.js";
export {
  hasRefusal,
  type Limits,
  limitsSchema,
  openQuestions,
  type ResearchRequest,
  researchRequestSchema,
  statusSchema,
  type Task,
  type TaskEvent,
  type TaskRequest,
  taskEventSchema,
  taskFileSchema,
  taskRequestSchema,
  taskSchema,
} from "./task.js";
export { createTasks, type Tasks } from "./tasks.js";
export { parseTeams, type Team, teamSettings } from "./teams/team.js";
