import { type Alerts, createAlerts } from "../alerts/index.js";
import { alertOnHandoffs } from "../conversations/desk/alerting.js";
import { mailReplies } from "../conversations/desk/reply-mail.js";
import type { Conversations } from "../conversations/index.js";
import type { Capabilities } from "./capabilities.js";

/** What the desk sends out: alerts to the team, and replies to a customer who left an address. */
export function wireAlerts(shared: Capabilities, { desk }: Conversations): Alerts {
  const { settings } = shared;
  const alerts = createAlerts({
    ...shared,
    settings: () => settings().alerts,
    inboxUrl: () => settings().server.url?.concat("/inbox"),
  });
  desk.observe(alertOnHandoffs({ ...shared, alerts }));
  desk.observe(mailReplies(shared));
  return alerts;
}
