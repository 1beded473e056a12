import type { Mailer } from "../mail/index.js";
import type { CustomerHooks } from "../store/types.js";
import { Delivery } from "./delivery/delivery.js";
import { agentNamed } from "./delivery/receive.js";
import { answerStateless, type StatelessRequest } from "./delivery/stateless.js";
import { Desk } from "./desk/desk.js";
import { createDuty, type Duty } from "./desk/duty.js";
import { EmailCodes } from "./guests/email-codes.js";
import { emailCodeHooks } from "./guests/tables.js";
import { conversationHooks } from "./log/customer-hooks.js";
import { Followers } from "./log/follow.js";
import { History } from "./log/history.js";
import { ConversationLog } from "./log/log.js";
import type { Parts } from "./parts.js";
import type { Agent, DeskSettings } from "./settings.js";
import type { Turn } from "./types.js";

export interface Conversations {
  delivery: Delivery;
  history: History;
  desk: Desk;
  duty: Duty;
  hooks: CustomerHooks[];
  /** Throws a `NotFoundError` that lists the agents there are. */
  agent(name?: string): Agent;
  answerStateless(request: StatelessRequest): Promise<Turn>;
}

type Dependencies = Omit<Parts, "log" | "followers" | "observers" | "duty" | "emailCodes"> & {
  mailer: Mailer;
  desk: () => DeskSettings;
};

export function createConversations(dependencies: Dependencies): Conversations {
  const { store, runtime } = dependencies;
  const log = new ConversationLog(store, runtime);
  const duty = createDuty(dependencies);
  const followers = new Followers(store, log);
  const emailCodes = new EmailCodes(dependencies);
  const parts: Parts = { ...dependencies, log, duty, followers, emailCodes, observers: [] };
  return {
    delivery: new Delivery(parts),
    history: new History(parts),
    desk: new Desk(parts),
    duty,
    hooks: [conversationHooks(store), emailCodeHooks(store)],
    agent: (name) => agentNamed(parts, name),
    answerStateless: (request) => answerStateless(parts, request),
  };
}
