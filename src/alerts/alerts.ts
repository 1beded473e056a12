import type { Mailer } from "../mail/index.js";
import { type Jobs, logSent } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { ReplayLog, Store, Tx } from "../store/index.js";
import { type Alert, wordAlert } from "./alert-text.js";
import { post } from "./requests.js";
import type { AlertsSettings } from "./settings.js";

const MAX_ATTEMPTS = 12;

export interface Alerts {
  /** Queues a job for each channel, so that one that is down neither delays nor repeats the others. */
  raise(tx: Tx, alert: Alert): Promise<void>;
  /** How long a handoff may wait unclaimed. Undefined where nobody would be told. */
  patienceMs(): number | undefined;
}

interface AlertsDeps {
  runtime: Runtime;
  store: Store;
  replayLog: ReplayLog;
  jobs: Jobs;
  mailer: Mailer;
  settings: () => AlertsSettings;
  serverUrl: () => string | undefined;
}

export function createAlerts(deps: AlertsDeps): Alerts {
  const { runtime, jobs, mailer, settings, serverUrl } = deps;
  // A job names its channel by position, so that a retry uses an address that has been mended.
  const queue = jobs.define<Alert & { id: string; channel: number }>({
    name: "alerts.send",
    maxAttempts: MAX_ATTEMPTS,
    async run({ id, channel: position, ...alert }, job) {
      const channel = settings().to[position];
      if (!channel) return;
      const { subject, text } = wordAlert(alert, settings().language, serverUrl());
      if (channel.type === "email") {
        await mailer.send({ to: [channel.address], subject, text, idempotencyKey: id });
      } else await post(channel, { id, alert, text, now: runtime.now() }, job.signal);
      await logSent(deps, job);
    },
  });
  return {
    async raise(tx, alert) {
      for (const channel of settings().to.keys())
        await queue(tx, { ...alert, id: runtime.id("alert"), channel });
    },
    patienceMs: () =>
      settings().to.length > 0 ? Math.round(settings().unclaimedMinutes * 60_000) : undefined,
  };
}
