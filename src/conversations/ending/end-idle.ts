import { setImmediate } from "node:timers/promises";
import { HOUR_MS } from "../../durations.js";
import type { Tx } from "../../store/types.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { askForRating } from "../ratings/survey.js";
import { AFTER_CONFIRMATION_MS, channelIdleMs, idleMsOf } from "./idle.js";
import { end } from "./outcome.js";

const CHECK_EVERY_MS = 60_000;
/** Few enough that a turn never waits long for the write lock. */
const CHECKED_AT_ONCE = 50;
/** After an outage or an upgrade, nobody is asked about a conversation that is long past. */
const LATEST_SURVEY_MS = 6 * HOUR_MS;

export function scheduleEndings(parts: Parts): void {
  parts.jobs.schedule("conversations.end-idle", CHECK_EVERY_MS, ({ signal }) =>
    endIdle(parts, signal),
  );
}

/** Ends the conversations that have gone quiet. Each of the others is given a later check. */
export async function endIdle(parts: Parts, signal?: AbortSignal): Promise<void> {
  const { store, runtime } = parts;
  const due = store.db
    .selectFrom("conversations")
    .select("id")
    .where("check_idle_at", "<=", runtime.now())
    .limit(CHECKED_AT_ONCE);
  while (!signal?.aborted) {
    const ids = (await due.execute()).map(({ id }) => id);
    if (ids.length === 0) return;
    await store.write(async (tx) => {
      const open = tx
        .selectFrom("conversations")
        .selectAll()
        .where("check_idle_at", "is not", null);
      for (const row of await open.where("id", "in", ids).execute()) await check(tx, parts, row);
    });
    await setImmediate();
  }
}

async function check(tx: Tx, parts: Parts, conversation: ConversationRow): Promise<void> {
  const { id, customer_id, updated_at, confirmed_at } = conversation;
  const now = parts.runtime.now();
  const customer = await parts.customers.require(customer_id);
  const idleMs = (await idleMsOf(tx, parts, customer, conversation)) ?? Infinity;
  const isSettled = confirmed_at !== null && idleMs < Infinity;
  const endsAt = updated_at + (isSettled ? Math.min(idleMs, AFTER_CONFIRMATION_MS) : idleMs);
  if (endsAt > now) {
    // Whatever is said from now on cannot end it sooner than its channel's pause.
    const check_idle_at = Math.min(endsAt, now + channelIdleMs(parts, conversation));
    await tx.updateTable("conversations").set({ check_idle_at }).where("id", "=", id).execute();
    return;
  }
  const ended = await end(tx, parts, customer, conversation, updated_at);
  if (now - endsAt < LATEST_SURVEY_MS) await askForRating(tx, parts, customer, ended);
}
