import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemory, memoryMigrations, memoryPolicySettings } from "../../src/memory/index.js";
import type { Models } from "../../src/models/types.js";
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { openCustomers, openStore, storeMigrations } from "../../src/store/index.js";
import { renderBuiltIn } from "../../src/workspace/index.js";

/** Memory with its default policy, on a SQLite database that `close` removes. */
export async function openScratch(models: Models) {
  const dataDir = mkdtempSync(join(tmpdir(), "rapport-bench-"));
  const runtime = createRuntime();
  const migrations = [...storeMigrations, ...runsMigrations, ...memoryMigrations];
  const store = await openStore({ dataDir, migrations, runtime });
  const customers = await openCustomers({ dataDir, store, runtime });
  const policy = memoryPolicySettings.parse({});
  const settings = { prompt: renderBuiltIn, timeZone: () => "UTC", policy: () => policy };
  /** Each has a cache of its own, as another process would. */
  const start = () => {
    const jobs = createJobs({ store, runtime });
    return { jobs, memory: createMemory({ runtime, store, customers, jobs, models, ...settings }) };
  };
  const { memory, jobs } = start();
  async function close(): Promise<void> {
    await jobs.stop();
    await store.close();
    rmSync(dataDir, { recursive: true });
  }
  return { dataDir, store, customers, jobs, memory, restart: () => start().memory, close };
}
