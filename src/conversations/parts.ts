import type { Mailer } from "../mail/index.js";
import type { Channels } from "../messaging/index.js";
import type { Jobs } from "../runs/index.js";
import type { ReplayLog } from "../store/index.js";
import type { Customers } from "../store/types.js";
import type { Services } from "./context.js";
import type { DeskObserver } from "./desk/handoffs.js";
import type { DeskSettings } from "./desk/settings.js";
import type { Drafts } from "./log/drafts.js";
import type { Followers } from "./log/follow.js";
import type { ConversationLog } from "./log/log.js";
import type { ChannelStates } from "./messaging/channel-states.js";
import type { Identities } from "./messaging/identities.js";
import type { Outbox } from "./messaging/outbox/outbox.js";
import type { Agent } from "./settings.js";

/** What delivery and the desk share. */
export interface Parts extends Services {
  jobs: Jobs;
  customers: Customers;
  log: ConversationLog;
  followers: Followers;
  drafts: Drafts;
  replayLog: ReplayLog;
  mailer: Mailer;
  channels: Channels;
  channelStates: ChannelStates;
  identities: Identities;
  outbox: Outbox;
  observers: DeskObserver[];
  agents: () => ReadonlyMap<string, Agent>;
  desk: () => DeskSettings;
}
