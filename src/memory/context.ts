import type { LRUCache } from "lru-cache";
import type { Models } from "../models/types.js";
import type { Jobs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { Customers, Store } from "../store/index.js";
import type { RenderPrompt } from "../workspace/index.js";
import type { MemoryPolicy } from "./policy.js";
import type { RecollectionCache } from "./storage/cache.js";
import type { Vector } from "./storage/entries.js";

export interface MemoryDeps {
  runtime: Runtime;
  store: Store;
  customers: Customers;
  jobs: Jobs;
  models: Models;
  prompt: RenderPrompt;
  timeZone: () => string;
  policy: (agent: string) => MemoryPolicy;
}

/** What memory's parts share. */
export interface Context extends MemoryDeps {
  cache: RecollectionCache;
  /** By text: what recall embedded lately, so that recording the message need not do it again. */
  recentVectors: LRUCache<string, Vector>;
}
