import { setMaxListeners } from "node:events";
import type { Runtime } from "../../runtime.js";
import { createLeases, type Store } from "../../store/index.js";
import { failureText } from "../failure-text.js";
import type { Enqueue, JobDefinition, JobPayload, Jobs } from "../types.js";
import { Alarm } from "./alarm.js";
import { attemptJob } from "./attempt.js";
import { jobTable } from "./job-table.js";

const TOPIC = "jobs";
const POLL_MS = 1_000;
const DRAIN_POLL_MS = 50;
/** How long `stop` lets running jobs finish before it tells them to give up. */
const STOP_GRACE_MS = 2_000;

interface Handler {
  definition: JobDefinition<JobPayload>;
  running: Map<string, Promise<void>>;
}

export function createJobs({ store, runtime }: { store: Store; runtime: Runtime }): Jobs {
  const table = jobTable(runtime);
  const leases = createLeases({ store, runtime });
  const origin = runtime.id("node");
  const handlers = new Map<string, Handler>();
  const schedules = new Map<
    string,
    { everyMs: number; enqueue: Enqueue<JobPayload>; at: number }
  >();
  const alarm = new Alarm();
  let shutdown = new AbortController();
  let serving: Promise<void> | undefined;
  let stopping = false;

  function define<Payload extends JobPayload>(job: JobDefinition<Payload>): Enqueue<Payload> {
    const { name } = job;
    if (handlers.has(name)) throw new Error(`The job ${name} is defined twice.`);
    handlers.set(name, { definition: job as JobDefinition<JobPayload>, running: new Map() });
    return (tx, payload, options) => enqueue(tx, name, payload, options);
  }

  const enqueue: Jobs["enqueue"] = async (tx, name, payload, options = {}) => {
    await table.add(tx, { name, payload, origin }, options);
    await store.signal(tx, TOPIC);
  };

  async function launch({ definition, running }: Handler, only?: string): Promise<void> {
    const limit = definition.concurrency ?? 4;
    if (running.size >= limit) return;
    for (const id of await table.due(store.db, definition.name, limit, only)) {
      if (stopping || running.size >= limit || running.has(id)) continue;
      setMaxListeners(0, shutdown.signal);
      const attempt = attemptJob({ store, runtime, table }, definition, id, shutdown.signal);
      running.set(
        id,
        attempt.then(alarm.ring, report).finally(() => running.delete(id)),
      );
    }
  }

  function report(error: unknown): void {
    runtime.log.warn({ error: failureText(error) }, "jobs are held up");
  }

  async function launchDue(only?: string): Promise<boolean> {
    let busy = false;
    for (const { name, dueAt, running } of await table.outlook(store.db, only)) {
      const handler = handlers.get(name);
      if (!handler) continue;
      const due = dueAt <= runtime.now();
      if (due) await launch(handler, only);
      busy ||= due || running > 0;
    }
    return busy;
  }

  async function tick(): Promise<void> {
    for (const [name, schedule] of schedules) {
      if (schedule.at > runtime.now()) continue;
      await store.write(async (tx) => {
        const ours = await leases.acquire(tx, `schedule:${name}`, schedule.everyMs);
        if (ours) await schedule.enqueue(tx, {}, { key: name });
      });
      schedule.at = runtime.now() + Math.min(schedule.everyMs, 60_000);
    }
  }

  async function serve(): Promise<void> {
    const unlisten = store.listen(TOPIC, alarm.ring);
    while (!stopping) {
      const ticket = alarm.ticket();
      await tick()
        .then(() => launchDue())
        .catch(report);
      await alarm.sleep(ticket, POLL_MS);
    }
    unlisten();
  }

  return {
    define,
    enqueue,
    schedule(name, everyMs, work) {
      const enqueue = define({ name, concurrency: 1, run: (_, context) => work(context) });
      schedules.set(name, { everyMs, enqueue, at: 0 });
    },
    start() {
      serving ??= serve();
    },
    async drain({ all } = {}) {
      while (!stopping) {
        const ticket = alarm.ticket();
        if (!(await launchDue(all ? undefined : origin))) return;
        await alarm.sleep(ticket, DRAIN_POLL_MS);
      }
    },
    failed: () => table.failed(store.db),
    retry: (id) =>
      store.write(async (tx) => {
        await table.retry(tx, id, origin);
        await store.signal(tx, TOPIC);
      }),
    async stop() {
      stopping = true;
      alarm.ring();
      await serving;
      const timer = setTimeout(() => shutdown.abort(), STOP_GRACE_MS);
      await Promise.all([...handlers.values()].flatMap(({ running }) => [...running.values()]));
      clearTimeout(timer);
      shutdown = new AbortController();
      serving = undefined;
      stopping = false;
    },
  };
}
