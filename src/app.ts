import { wireAlerts } from "./app/alerts.js";
import { wireCampaigns } from "./app/campaigns.js";
import { addCapabilities, type Capabilities } from "./app/capabilities.js";
import { type Conversing, wireConversations } from "./app/conversations.js";
import { type Reloading, wireReloading } from "./app/reload.js";
import { Replays } from "./app/replay/index.js";
import { finishRestore, type Replayed } from "./app/restore.js";
import { scheduleRetention } from "./app/retention.js";
import { wireReviews } from "./app/reviews.js";
import { type Scenarios, wireScenarios } from "./app/scenarios/index.js";
import { type AppOptions, openServices } from "./app/services.js";
import type { Settings } from "./app/settings.js";
import { wireTasks } from "./app/tasks.js";
import { Trials } from "./app/trials/index.js";
import { wireVersions } from "./app/versions.js";
import type { Campaigns } from "./campaigns/index.js";
import { createLearning, type Learning } from "./campaigns/learning/index.js";
import type { Reviews } from "./reviews/index.js";
import type { Tasks } from "./tasks/index.js";
import type { Versions } from "./versions/index.js";

export type { AppOptions };

/** One workspace, opened: every feature, wired to the others. The doors call nothing else. */
export interface App extends Capabilities, Conversing {
  versions: Versions<Settings>;
  reloading: Reloading;
  scenarios: Scenarios;
  trials: Trials;
  replays: Replays;
  reviews: Reviews;
  tasks: Tasks;
  learning: Learning;
  campaigns: Campaigns;
  /** What was made again, if this is the first opening after a restore. */
  replayed?: Replayed;
  /** Takes on queued jobs, the turns of processes that died and the channels' feeds, until `close`. */
  startWorking(options?: { feeds?: boolean }): void;
  /** Finishes or requeues what is under way. */
  close(): Promise<void>;
}

export async function openApp(options: AppOptions): Promise<App> {
  const shared = addCapabilities(await openServices(options));
  const { settings, jobs, models } = shared;
  const versions = await wireVersions(shared);
  const reloading = wireReloading(shared, versions);
  const conversing = wireConversations(shared, options.messaging);
  const scenarios = wireScenarios({ ...shared, ...conversing }, versions);
  const alerts = shared.isScratch ? undefined : wireAlerts(shared, conversing.conversations);
  const reviews = wireReviews(shared, alerts, conversing.conversations);
  const tasks = wireTasks(shared, reviews);
  const learning = createLearning({ ...shared, settings: () => settings().learning });
  const campaigns = wireCampaigns(shared, learning, reviews);
  const host = { ...shared, ...conversing, versions };
  const trials = new Trials(host);
  const replays = new Replays(host);
  scheduleRetention(shared);

  const replayed = await finishRestore(shared);
  return {
    ...shared,
    ...conversing,
    versions,
    reloading,
    scenarios,
    trials,
    replays,
    reviews,
    tasks,
    learning,
    campaigns,
    replayed,
    startWorking({ feeds = true } = {}) {
      models.start();
      jobs.start();
      conversing.conversations.delivery.start();
      if (feeds) conversing.conversations.messaging.feeds.start();
    },
    async close() {
      await conversing.conversations.messaging.feeds.stop();
      await conversing.conversations.delivery.stop();
      await conversing.conversations.inbox.searchIndex.stop();
      await tasks.stop();
      await jobs.stop();
      await shared.toolbox.close();
      await shared.access.close();
      await models.close();
      await shared.store.close();
    },
  };
}
