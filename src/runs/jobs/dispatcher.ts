import type { Store, Tx } from "../../store/index.js";
import type { JobRow } from "./job-table.js";
import type { Workers } from "./workers.js";

/**
 * Brings due jobs to the workers. A job's state (payload, lease, attempts) is its row in `jobs` on
 * both databases, so it is backed up and moved with the data that caused it.
 */
export interface Dispatcher {
  announce(tx: Tx, job: JobRow): Promise<void>;
  /** Called again and again while serving: when the workers' wakeup rings, and once a second. */
  dispatch(workers: Workers, signal: AbortSignal): Promise<void>;
  stop(): Promise<void>;
}

const TOPIC = "jobs";

/** On one machine, each process looks in the table when it is woken. */
export function tableDispatcher(store: Store): Dispatcher {
  let unlisten: (() => void) | undefined;
  return {
    announce: (tx) => store.signal(tx, TOPIC),
    dispatch(workers, signal) {
      unlisten ??= store.listen(TOPIC, workers.wakeup.ring);
      return workers.takeDue(signal);
    },
    async stop() {
      unlisten?.();
      unlisten = undefined;
    },
  };
}
