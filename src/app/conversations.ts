import {
  type Conversations,
  createConversations,
  createUnderstanding,
  type Understanding,
} from "../conversations/index.js";
import { createInsights, type Insights } from "../conversations/insights/index.js";
import { createChannels, type OwnChannel } from "../messaging/index.js";
import type { Capabilities } from "./capabilities.js";

export interface Conversing {
  understanding: Understanding;
  conversations: Conversations;
  insights: Insights;
}

export function wireConversations(
  shared: Capabilities,
  own: Record<string, OwnChannel> = {},
): Conversing {
  const { settings, customers, access } = shared;
  // Past a spending limit, a turn goes on as if the chat model were down.
  const limited = { ...shared, models: access.spending.limited(shared.models) };
  const understanding = createUnderstanding({
    ...limited,
    settings: () => settings().understanding,
  });
  const channels = createChannels({
    ...shared,
    own,
    // A test or an eval must reach no customer.
    settings: () => (shared.isScratch ? {} : settings().messaging),
    agentId: (name) => conversations.agent(name).id,
  });
  const conversations: Conversations = createConversations({
    ...limited,
    channels,
    understanding,
    understandingSettings: () => settings().understanding,
    agents: () => settings().agents,
    settingsVersion: () => shared.workspace.settings.version,
    desk: () => settings().desk,
    serverUrl: () => settings().server.url,
  });
  const insights = createInsights({ ...limited, usage: shared.models.usage });
  for (const hooks of [...conversations.hooks, insights.hooks]) customers.register(hooks);
  return { understanding, conversations, insights };
}
