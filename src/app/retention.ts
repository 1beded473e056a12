import { DAY_MS } from "../durations.js";
import { applyRetention } from "../store/index.js";
import type { Services } from "./services.js";
import type { Settings } from "./settings.js";

export function scheduleRetention(services: Services): void {
  const { jobs, store, customers, runs, settings, runtime } = services;
  jobs.schedule("retention", DAY_MS, async ({ signal }) => {
    await applyRetention(customers, settings().retention, runtime.now(), signal);
    const uncounted = runtime.now() - longestTotalDays(settings()) * DAY_MS;
    await store.write((tx) => runs.totals.dropErased(tx, uncounted));
  });
}

function longestTotalDays({ agents }: Settings): number {
  const periods = [...agents.values()].flatMap(({ tools }) => [
    tools.totalDays,
    ...Object.values(tools.policies).flatMap(({ totalDays }) => totalDays ?? []),
  ]);
  return Math.max(0, ...periods);
}
