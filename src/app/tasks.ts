import type { Reviews } from "../reviews/index.js";
import { createTasks, type Tasks } from "../tasks/index.js";
import type { Capabilities } from "./capabilities.js";
import { assetTools } from "./tasks-assets.js";
import { reviewTools } from "./tasks-reviews.js";

export function wireTasks(shared: Capabilities, reviews: Reviews): Tasks {
  const { settings } = shared;
  const tasks = createTasks({
    ...shared,
    settings: () => settings().tasks,
    teams: () => settings().teams,
  });
  shared.toolbox.register(...tasks.tools, ...assetTools(shared, tasks), ...reviewTools(reviews));
  return tasks;
}
