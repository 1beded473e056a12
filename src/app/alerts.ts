import { type Alerts, createAlerts } from "../alerts/index.js";
import { alertOnHandoffs, type Conversations, mailReplies } from "../conversations/index.js";
import type { Capabilities } from "./capabilities.js";

/** What the desk sends out: alerts to the team, and replies to a customer who left an address. */
export function wireAlerts(shared: Capabilities, { desk }: Conversations): Alerts {
  const { settings } = shared;
  const alerts = createAlerts({
    ...shared,
    settings: () => settings().alerts,
    serverUrl: () => settings().server.url,
  });
  desk.observe(alertOnHandoffs({ ...shared, alerts }));
  desk.observe(mailReplies(shared));
  return alerts;
}
