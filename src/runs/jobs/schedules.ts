import type { Runtime } from "../../runtime.js";
import { createLeases, type Store } from "../../store/index.js";
import type { Enqueue, JobPayload } from "../types.js";

const RECHECK_MS = 60_000;

interface Schedule {
  name: string;
  everyMs: number;
  enqueue: Enqueue<JobPayload>;
}

/** Whichever process takes a schedule's lease, which lasts one interval, queues its job. */
export function createSchedules(store: Store, runtime: Runtime) {
  const leases = createLeases({ store, runtime });
  const nextCheck = new Map<Schedule, number>();
  return {
    add: (schedule: Schedule): void => void nextCheck.set(schedule, 0),
    async queueDue(): Promise<void> {
      for (const [schedule, at] of nextCheck) {
        if (at > runtime.now()) continue;
        const { name, everyMs, enqueue } = schedule;
        await store.write(async (tx) => {
          const ours = await leases.acquire(tx, `schedule:${name}`, everyMs);
          if (ours) await enqueue(tx, {}, { key: name });
        });
        nextCheck.set(schedule, runtime.now() + Math.min(everyMs, RECHECK_MS));
      }
    },
  };
}
