import type { CustomerHooks } from "../store/types.js";
import { Assist } from "./assist/assist.js";
import { SavedReplies } from "./assist/saved-replies.js";
import { Delivery } from "./delivery/delivery.js";
import { agentNamed } from "./delivery/receive.js";
import { answerStateless, type StatelessRequest } from "./delivery/stateless.js";
import { Desk } from "./desk/desk.js";
import { createDuty, type Duty } from "./desk/duty.js";
import { scheduleEndings } from "./ending/end-idle.js";
import { EmailCodes } from "./guests/email-codes.js";
import { emailCodeHooks } from "./guests/tables.js";
import { inboxHooks } from "./inbox/customer-hooks.js";
import { Inbox } from "./inbox/inbox.js";
import type { InboxDependencies } from "./inbox/parts.js";
import { conversationHooks } from "./log/customer-hooks.js";
import { Drafts } from "./log/drafts.js";
import { Followers } from "./log/follow.js";
import { History } from "./log/history.js";
import { ConversationLog } from "./log/log.js";
import { ChannelStates } from "./messaging/channel-states.js";
import { messagingHooks } from "./messaging/customer-hooks.js";
import { Identities } from "./messaging/identities.js";
import { Messaging } from "./messaging/messaging.js";
import { Outbox } from "./messaging/outbox/outbox.js";
import type { Parts } from "./parts.js";
import { Ratings } from "./ratings/ratings.js";
import { scheduleToolResultSweep, toolResultHooks } from "./recording/tool-results.js";
import { requestHooks } from "./requests/customer-hooks.js";
import { Requests } from "./requests/requests.js";
import type { Agent } from "./settings.js";
import type { Turn } from "./types.js";

export interface Conversations {
  delivery: Delivery;
  history: History;
  desk: Desk;
  inbox: Inbox;
  duty: Duty;
  assist: Assist;
  savedReplies: SavedReplies;
  requests: Requests;
  ratings: Ratings;
  messaging: Messaging;
  identities: Identities;
  emailCodes: EmailCodes;
  hooks: CustomerHooks[];
  /** Throws a `NotFoundError` that lists the agents there are. */
  agent(name?: string): Agent;
  answerStateless(request: StatelessRequest): Promise<Turn>;
}

type OwnParts =
  | "log"
  | "followers"
  | "drafts"
  | "observers"
  | "duty"
  | "emailCodes"
  | "channelStates"
  | "identities"
  | "outbox";

type Dependencies = Omit<InboxDependencies, OwnParts>;

export function createConversations(dependencies: Dependencies): Conversations {
  const { store, runtime } = dependencies;
  const log = new ConversationLog(store, runtime);
  const duty = createDuty(dependencies);
  const drafts = new Drafts(store);
  const followers = new Followers(store, dependencies.customers, drafts);
  const emailCodes = new EmailCodes(dependencies);
  const identities = new Identities({ ...dependencies, emailCodes });
  const parts: Parts = {
    ...dependencies,
    log,
    duty,
    followers,
    drafts,
    emailCodes,
    identities,
    channelStates: new ChannelStates(dependencies),
    outbox: new Outbox(dependencies),
    observers: [],
  };
  const delivery = new Delivery(parts);
  const desk = new Desk(parts);
  const ratings = new Ratings(parts, delivery);
  scheduleEndings(parts);
  scheduleToolResultSweep(parts);
  return {
    delivery,
    history: new History(parts),
    desk,
    inbox: new Inbox({ ...dependencies, ...parts }, desk),
    duty,
    assist: new Assist(parts),
    savedReplies: new SavedReplies(parts),
    requests: new Requests(parts),
    ratings,
    messaging: new Messaging(parts, delivery, desk, ratings),
    identities,
    emailCodes,
    hooks: [
      conversationHooks(store),
      requestHooks(parts),
      emailCodeHooks(store),
      messagingHooks(store),
      inboxHooks(store),
      toolResultHooks(store),
    ],
    agent: (name) => agentNamed(parts, name),
    answerStateless: (request) => answerStateless(parts, request),
  };
}
