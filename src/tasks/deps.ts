import type { Evidence } from "../evidence/index.js";
import type { Knowledge } from "../knowledge/index.js";
import type { Models } from "../models/index.js";
import type { Jobs, Runs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { Blobs, Customers, ReplayLog, Store } from "../store/index.js";
import type { Toolbox } from "../tools/index.js";
import type { RenderPrompt } from "../workspace/index.js";
import type { TasksSettings } from "./settings.js";
import type { Team } from "./teams/team.js";

export interface TasksDeps {
  runtime: Runtime;
  store: Store;
  customers: Customers;
  replayLog: ReplayLog;
  blobs: Blobs;
  jobs: Jobs;
  runs: Runs;
  models: Models;
  prompt: RenderPrompt;
  toolbox: Toolbox;
  evidence: Evidence;
  knowledge: Pick<Knowledge, "search" | "read" | "list">;
  timeZone: () => string;
  settings: () => TasksSettings;
  /** The workspace's own. */
  teams: () => ReadonlyMap<string, Team>;
}
