import { addCapabilities, type Capabilities } from "./app/capabilities.js";
import { type AppOptions, openServices } from "./app/services.js";
import {
  type Conversations,
  createConversations,
  createUnderstanding,
  type Understanding,
} from "./conversations/index.js";

export type { AppOptions };

/** One workspace, opened: every feature, wired to the others. The doors call nothing else. */
export interface App extends Capabilities {
  understanding: Understanding;
  conversations: Conversations;
  /** Takes on queued jobs and the turns of processes that died, until `close`. */
  startWorking(): void;
  /** Finishes or requeues what is under way. */
  close(): Promise<void>;
}

export async function openApp(options: AppOptions): Promise<App> {
  const shared = addCapabilities(await openServices(options));
  const { settings, customers, jobs, models, store } = shared;

  const understanding = createUnderstanding({
    ...shared,
    settings: () => settings().understanding,
  });
  const conversations = createConversations({
    ...shared,
    understanding,
    agents: () => settings().agents,
    desk: () => settings().desk,
  });
  customers.register(conversations.hooks);

  await customers.resumeErasures();
  return {
    ...shared,
    understanding,
    conversations,
    startWorking() {
      models.start();
      jobs.start();
      conversations.delivery.start();
    },
    async close() {
      await conversations.delivery.stop();
      await jobs.stop();
      await shared.toolbox.close();
      await models.close();
      await store.close();
    },
  };
}
