import type { Jobs } from "../runs/index.js";
import type { Customers } from "../store/types.js";
import type { Services } from "./context.js";
import type { DeskObserver } from "./desk/handoffs.js";
import type { Followers } from "./log/follow.js";
import type { ConversationLog } from "./log/log.js";
import type { Agent } from "./settings.js";

/** What delivery and the desk share. */
export interface Parts extends Services {
  jobs: Jobs;
  customers: Customers;
  log: ConversationLog;
  followers: Followers;
  observers: DeskObserver[];
  agents: () => ReadonlyMap<string, Agent>;
}
