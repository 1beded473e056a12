import type { Runtime } from "../../runtime.js";
import type { Store } from "../../store/index.js";
import { failureText } from "../failure-text.js";
import type { Enqueue, JobDefinition, JobPayload, Jobs } from "../types.js";
import { tableDispatcher } from "./dispatcher.js";
import { graphileDispatcher } from "./graphile-dispatcher.js";
import { jobTable } from "./job-table.js";
import { Origins } from "./origins.js";
import { createSchedules } from "./schedules.js";
import { Workers } from "./workers.js";

const POLL_MS = 1_000;
/** Only felt while another process is running one of the jobs that `drain` waits for. */
const DRAIN_POLL_MS = 50;

export function createJobs({ store, runtime }: { store: Store; runtime: Runtime }): Jobs {
  const table = jobTable(runtime);
  const origins = new Origins(runtime.id("node"));
  const dispatcher = store.url
    ? graphileDispatcher(store, store.url, runtime)
    : tableDispatcher(store);
  const workers = new Workers({ store, runtime, table, origins, announce: dispatcher.announce });
  const schedules = createSchedules(store, runtime);
  const { wakeup } = workers;
  let stopping = new AbortController();
  let serving: Promise<void> | undefined;

  const enqueue: Jobs["enqueue"] = async (tx, name, payload, options = {}) => {
    const job = await table.add(tx, { name, payload, origin: origins.current() }, options);
    await dispatcher.announce(tx, job);
  };

  function define<Payload extends JobPayload>(job: JobDefinition<Payload>): Enqueue<Payload> {
    workers.define(job);
    return (tx, payload, options) => enqueue(tx, job.name, payload, options);
  }

  async function serve(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const ticket = wakeup.ticket();
      try {
        await schedules.queueDue();
        await dispatcher.dispatch(workers, signal);
      } catch (error) {
        runtime.log.warn({ error: failureText(error) }, "jobs are held up");
      }
      await wakeup.sleep(ticket, POLL_MS);
    }
    await dispatcher.stop();
  }

  async function drain(signal: AbortSignal, origin?: string): Promise<void> {
    const earlierTrouble = workers.trouble;
    while (!signal.aborted) {
      const ticket = wakeup.ticket();
      const postponed = await table.postponed(store.db, workers.gatheringNames(), origin);
      if (postponed.length > 0) await store.write((tx) => table.bringForward(tx, postponed));
      if (!(await table.anyUnfinished(store.db, workers.names(), origin))) return;
      if (workers.trouble !== earlierTrouble) throw workers.trouble?.error;
      await workers.takeDue(signal, origin);
      await wakeup.sleep(ticket, DRAIN_POLL_MS);
    }
  }

  return {
    define,
    enqueue,
    queued: table.queued,
    schedule(name, everyMs, work) {
      const enqueue = define({ name, concurrency: 1, run: (_, context) => work(context) });
      schedules.add({ name, everyMs, enqueue });
    },
    start() {
      serving ??= serve(stopping.signal);
    },
    drain: ({ all } = {}) => drain(stopping.signal, all ? undefined : origins.own),
    failed: () => table.failed(store.db),
    retry: (id) =>
      store.write(async (tx) => dispatcher.announce(tx, await table.retry(tx, id, origins.own))),
    async stop() {
      stopping.abort();
      wakeup.ring();
      await serving;
      await workers.finish();
      stopping = new AbortController();
      serving = undefined;
    },
  };
}
