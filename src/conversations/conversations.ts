import type { CustomerHooks } from "../store/types.js";
import { Delivery } from "./delivery/delivery.js";
import { agentNamed } from "./delivery/receive.js";
import { answerStateless, type StatelessRequest } from "./delivery/stateless.js";
import { Desk } from "./desk/desk.js";
import { createDuty, type Duty } from "./desk/duty.js";
import { FlowActions } from "./flows/index.js";
import { defineResumeJob } from "./flows/resume.js";
import { conversationHooks } from "./log/customer-hooks.js";
import { Followers } from "./log/follow.js";
import { History } from "./log/history.js";
import { ConversationLog } from "./log/log.js";
import type { Parts } from "./parts.js";
import type { Agent, DeskSettings } from "./settings.js";
import { defineFinishCallJob } from "./tools/finish-call.js";
import type { Turn } from "./types.js";

export interface Conversations {
  delivery: Delivery;
  history: History;
  desk: Desk;
  duty: Duty;
  hooks: CustomerHooks;
  /** Throws a `NotFoundError` that lists the agents there are. */
  agent(name?: string): Agent;
  answerStateless(request: StatelessRequest): Promise<Turn>;
}

type Dependencies = Omit<Parts, "log" | "followers" | "observers" | "duty" | "actions"> & {
  desk: () => DeskSettings;
};

export function createConversations(dependencies: Dependencies): Conversations {
  const { store, runtime } = dependencies;
  const log = new ConversationLog(store, runtime);
  const duty = createDuty(dependencies);
  const followers = new Followers(store, log);
  const actions = new FlowActions(dependencies);
  const parts: Parts = { ...dependencies, log, duty, followers, actions, observers: [] };
  defineResumeJob(parts);
  defineFinishCallJob(parts);
  return {
    delivery: new Delivery(parts),
    history: new History(parts),
    desk: new Desk(parts),
    duty,
    hooks: conversationHooks(store),
    agent: (name) => agentNamed(parts, name),
    answerStateless: (request) => answerStateless(parts, request),
  };
}
