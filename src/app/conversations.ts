import {
  type Conversations,
  createConversations,
  createUnderstanding,
  type Understanding,
} from "../conversations/index.js";
import { createInsights, type Insights } from "../conversations/insights/index.js";
import type { Capabilities } from "./capabilities.js";

export interface Conversing {
  understanding: Understanding;
  conversations: Conversations;
  insights: Insights;
}

export function wireConversations(shared: Capabilities): Conversing {
  const { settings, customers, access } = shared;
  // Past a spending limit, a turn goes on as if the chat model were down.
  const limited = { ...shared, models: access.spending.limited(shared.models) };
  const understanding = createUnderstanding({
    ...limited,
    settings: () => settings().understanding,
  });
  const conversations = createConversations({
    ...limited,
    understanding,
    understandingSettings: () => settings().understanding,
    agents: () => settings().agents,
    desk: () => settings().desk,
  });
  for (const hooks of conversations.hooks) customers.register(hooks);
  return { understanding, conversations, insights: createInsights(shared) };
}
