import type { App } from "../../src/app.js";
import { until } from "../support/figures.js";
import { openApp } from "../support/hotel.js";
import type { Site } from "../support/serve.js";
import type { Acknowledged } from "./traffic.js";

export interface Fate extends Acknowledged {
  /** How many events hold its text. */
  copies: number;
  /** When each reply to it was stored. */
  replies: number[];
}

/** Looks at the database. It takes on no work, so whatever is finished was the servers' doing. */
export async function inspect<T>({ dir }: Site, look: (app: App) => Promise<T>): Promise<T> {
  const app = await openApp({ dir });
  return look(app).finally(() => app.close());
}

export async function fatesOf(app: App, messages: Acknowledged[]): Promise<Fate[]> {
  const due = app.store.db
    .selectFrom("conversations")
    .select("id")
    .where("turn_due", "is not", null);
  await until("turns under way", async () => !(await due.executeTakeFirst()));
  const fates: Fate[] = [];
  for (const message of messages) fates.push(await fateOf(app, message));
  return fates;
}

async function fateOf(
  { store, conversations: { history } }: App,
  message: Acknowledged,
): Promise<Fate> {
  const { conversation, offset, text } = message;
  const events = await history.events(await history.get(conversation));
  const turns = await store.db
    .selectFrom("turns")
    .select("id")
    .where("conversation_id", "=", conversation)
    .where("first_offset", "<=", offset)
    .where("last_offset", ">=", offset)
    .execute();
  const replies = events.filter((event) => turns.some(({ id }) => id === event.turn));
  return {
    ...message,
    copies: events.filter((event) => event.role === "customer" && event.text === text).length,
    replies: replies.map(({ at }) => at),
  };
}

/** Makes the process fail unless every message was kept once and answered once. */
export function verdictOn(fates: Fate[]): Record<string, number> {
  const count = (holds: (fate: Fate) => boolean): number => fates.filter(holds).length;
  const faults = {
    lost: count(({ copies }) => copies === 0),
    "stored twice": count(({ copies }) => copies > 1),
    unanswered: count(({ replies }) => replies.length === 0),
    "answered twice": count(({ replies }) => replies.length > 1),
  };
  if (fates.length === 0 || Object.values(faults).some(Boolean)) process.exitCode = 1;
  return { acknowledged: fates.length, ...faults };
}
