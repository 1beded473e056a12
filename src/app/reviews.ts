import type { Alerts } from "../alerts/index.js";
import type { Conversations } from "../conversations/index.js";
import { createReviews, type Reviews } from "../reviews/index.js";
import type { Capabilities } from "./capabilities.js";

export function wireReviews(
  shared: Capabilities,
  alerts: Alerts | undefined,
  { messaging }: Conversations,
): Reviews {
  const { settings, runtime } = shared;
  const reviews = createReviews({
    ...shared,
    settings: () => settings().reviews,
    ready: () => shared.models.ready(),
    prices() {
      const { chat, reasoning, image } = settings().models;
      return { chat: chat?.price, reasoning: reasoning?.price, picture: image?.price };
    },
    sendNote: (tx, customer, note) => messaging.reachOut(tx, customer, note),
    alert: async (tx, { id, kind }) =>
      alerts?.raise(tx, { kind, review: id, since: runtime.now() }),
  });
  shared.customers.register(reviews.hooks);
  return reviews;
}
