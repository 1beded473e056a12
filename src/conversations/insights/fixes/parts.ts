import type { Knowledge } from "../../../knowledge/index.js";
import type { Memory } from "../../../memory/types.js";
import type { Models } from "../../../models/types.js";
import type { Jobs } from "../../../runs/index.js";
import type { Runtime } from "../../../runtime.js";
import type { Customers, Store } from "../../../store/types.js";
import type { RenderPrompt } from "../../../workspace/index.js";

export interface FixParts {
  runtime: Runtime;
  store: Store;
  customers: Customers;
  jobs: Jobs;
  knowledge: Knowledge;
  memory: Pick<Memory, "list">;
  models: Models;
  prompt: RenderPrompt;
}
