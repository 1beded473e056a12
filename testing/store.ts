import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createJobs, createRuns, type Jobs, type Runs, runsMigrations } from "../src/runs/index.js";
import { createRuntime, type Runtime } from "../src/runtime.js";
import {
  type Customers,
  createReplayLog,
  type Migration,
  openCustomers,
  openStore,
  type ReplayLog,
  type Store,
  type StoreOptions,
  storeMigrations,
} from "../src/store/index.js";
import { testDatabaseUrl } from "./postgres.js";

export interface TestStore {
  store: Store;
  customers: Customers;
  replayLog: ReplayLog;
  jobs: Jobs;
  runs: Runs;
  runtime: Runtime;
  options: StoreOptions;
  /** Opens the same database again, as a second process or a restart would. */
  reopen(change?: Partial<StoreOptions>): Promise<TestStore>;
}

export function temporaryFolder(): string {
  const path = mkdtempSync(join(tmpdir(), "rapport-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** A new database with the store's own tables and these, closed and removed when the test ends. */
export async function openTestStore(
  migrations: Migration[] = [],
  runtime: Runtime = createRuntime(),
): Promise<TestStore> {
  return openTestStoreAt({
    dataDir: temporaryFolder(),
    url: await testDatabaseUrl(),
    migrations: [...new Set([...storeMigrations, ...runsMigrations, ...migrations])],
    runtime,
  });
}

export async function openTestStoreAt(options: StoreOptions): Promise<TestStore> {
  const { runtime } = options;
  const store = await openStore(options);
  const jobs = createJobs({ store, runtime });
  onTestFinished(async () => {
    await jobs.stop();
    await store.close();
  });
  const customers = await openCustomers({ ...options, store });
  const replayLog = createReplayLog({ ...options, store });
  const runs = createRuns({ store, customers, replayLog, jobs, runtime });
  const reopen = (change = {}) => openTestStoreAt({ ...options, ...change });
  return { store, customers, replayLog, jobs, runs, runtime, options, reopen };
}

/** A runtime whose clock moves only when it is told to. */
export function manualClock(): Runtime & { advance(ms: number): void } {
  let time = Date.UTC(2026, 0, 15, 9);
  const advance = (ms: number): void => {
    time += ms;
  };
  return { ...createRuntime({ now: () => time }), advance };
}
