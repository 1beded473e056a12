import type { WorkerPool } from "graphile-worker";
import { sql } from "kysely";
import type { Runtime } from "../../runtime.js";
import type { Db, Store, Tx } from "../../store/index.js";
import type { Dispatcher } from "./dispatcher.js";
import type { JobRow } from "./job-table.js";
import type { Workers } from "./workers.js";

const SWEEP_MS = 1_000;

type Waiting = Pick<JobRow, "id" | "name" | "due_at">;

interface Runner {
  pool: WorkerPool;
  /** How many names it was started with. */
  names: number;
  ended: boolean;
  stop(): Promise<void>;
}

/**
 * On several machines, graphile-worker hands each job to one node that has room for it. Its own
 * locks last four hours, so it lets go at once, and the job runs under the row's short lease.
 */
export function graphileDispatcher(store: Store, url: string, runtime: Runtime): Dispatcher {
  let schema: string | undefined;
  let runner: Runner | undefined;
  let sweptAt = Number.NEGATIVE_INFINITY;

  async function announce(tx: Tx, { id, name, due_at }: Waiting): Promise<void> {
    if (!schema) {
      // Until a first worker installs the queue there is nobody to tell; its sweep finds the job.
      const queue = await findQueue(tx);
      if (!queue.installed) return;
      schema = queue.name;
    }
    const seconds = Math.max((due_at ?? 0) - runtime.now(), 0) / 1000;
    await sql`
      select ${sql.id(schema)}.add_job(
        ${name}, ${JSON.stringify({ id })}::json, job_key => ${id}, flags => array[${name}],
        run_at => now() + make_interval(secs => ${seconds}))`.execute(tx);
  }

  /** Queues due jobs that the queue does not hold: a dead node's, or those of a restored database. */
  async function sweep(queue: string): Promise<void> {
    const { rows } = await sql<Waiting>`
      select id, name, due_at from jobs where due_at <= ${runtime.now()} and not exists (
        select 1 from ${sql.id(queue)}.jobs queued
        where queued.key = jobs.id and queued.run_at <= now() and queued.locked_at is null)
      order by due_at, id limit 1000`.execute(store.db);
    if (rows.length === 0) return;
    await store.write(async (tx) => {
      for (const job of rows) await announce(tx, job);
    });
  }

  async function stop(): Promise<void> {
    const stopping = runner?.stop();
    runner = undefined;
    await stopping;
  }

  return {
    announce,
    stop,
    async dispatch(workers) {
      if (runner && (runner.ended || runner.names !== workers.names().length)) await stop();
      if (workers.names().length === 0) return;
      const queue = schema ?? (await findQueue(store.db)).name;
      runner ??= await startRunner(url, queue, workers, runtime);
      schema = queue;
      runner.pool.nudge(1);
      if (performance.now() - sweptAt < SWEEP_MS) return;
      sweptAt = performance.now();
      await sweep(queue);
    },
  };
}

async function findQueue(db: Db): Promise<{ name: string; installed: boolean }> {
  const { rows } = await sql<{ name: string; installed: boolean }>`
    select name, to_regclass(quote_ident(name) || '._private_jobs') is not null as installed
    from (select current_schema() || '_queue' as name) queue`.execute(db);
  return rows[0] as (typeof rows)[number];
}

async function startRunner(
  url: string,
  schema: string,
  workers: Workers,
  { log }: Runtime,
): Promise<Runner> {
  const { Logger, runMigrations, runTaskList } = await import("graphile-worker");
  const { default: pg } = await import("pg");
  const ignore = (): void => {};
  const pgPool = new pg.Pool({
    connectionString: url,
    max: 3,
    connectionTimeoutMillis: 10_000,
    // What a crash loses of the queue, the sweep puts back, so its commits need not wait for the disk.
    onConnect: (client) => client.query("set synchronous_commit = off"),
  });
  pgPool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const logger = new Logger(() => (level, message) => {
    if (level === "error") log.warn({ error: message }, "the job queue is held up");
  });
  try {
    await runMigrations({ pgPool, schema, logger });
  } catch (error) {
    await pgPool.end();
    throw error;
  }

  const names = workers.names();
  const offer = (name: string) => (payload: unknown) =>
    workers.offer(name, (payload as Waiting).id);
  const forbiddenFlags = (): string[] => names.filter((name) => !workers.hasRoom(name));
  // Only a batched completion is awaited by the queue. Any other that fails would end the process.
  const worker = { completeJobBatchDelay: 0, failJobBatchDelay: 0, pollInterval: 1_000 };
  const pool = runTaskList(
    { schema, logger, forbiddenFlags, concurrency: 1, noHandleSignals: true, preset: { worker } },
    Object.fromEntries(names.map((name) => [name, offer(name)])),
    pgPool,
  );
  const ended = pool.promise.catch(ignore).then(() => {
    runner.ended = true;
  });
  const runner: Runner = {
    pool,
    names: names.length,
    ended: false,
    async stop() {
      if (!runner.ended) await Promise.allSettled([pool.gracefulShutdown()]);
      await ended;
      await pgPool.end();
    },
  };
  return runner;
}
