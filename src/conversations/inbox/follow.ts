import { setTimeout as sleep } from "node:timers/promises";
import { CUSTOMERS_TOPIC, FACTS_TOPIC } from "../../store/index.js";
import type { Store } from "../../store/types.js";
import { Wakeup } from "../../wakeup.js";
import { ACTIVITY_TOPIC, INBOX_TOPIC } from "../log/log.js";

/** A lost notification then costs a delay and nothing else. */
const REFRESH_MS = 60_000;
/** Every open console loads its lists at each yield, so changes that come close together share one. */
const SHORTEST_GAP_MS = 300;
/** The agent's own conversations change far more often, and can wait longer. */
const ACTIVITY_DELAY_MS = 2_000;

/** What has changed beside the lists: a customer was erased, merged or partly forgotten, or a fact is new. */
export type AlsoChanged = "customers" | "facts";

export async function* followInbox(
  store: Store,
  signal: AbortSignal,
): AsyncGenerator<AlsoChanged[]> {
  const wakeup = new Wakeup();
  let delayed: NodeJS.Timeout | undefined;
  const also = new Set<AlsoChanged>();
  const noting = (what: AlsoChanged) => (): void => {
    also.add(what);
    wakeup.ring();
  };
  const listeners = [
    store.listen(CUSTOMERS_TOPIC, noting("customers")),
    store.listen(FACTS_TOPIC, noting("facts")),
    store.listen(INBOX_TOPIC, wakeup.ring),
    store.listen(ACTIVITY_TOPIC, () => {
      delayed ??= setTimeout(wakeup.ring, ACTIVITY_DELAY_MS);
    }),
  ];
  signal.addEventListener("abort", wakeup.ring);
  try {
    while (!signal.aborted) {
      const ticket = wakeup.ticket();
      clearTimeout(delayed);
      delayed = undefined;
      const changed = [...also];
      also.clear();
      yield changed;
      await Promise.all([sleep(SHORTEST_GAP_MS), wakeup.sleep(ticket, REFRESH_MS)]);
    }
  } finally {
    clearTimeout(delayed);
    for (const stopListening of listeners) stopListening();
  }
}
