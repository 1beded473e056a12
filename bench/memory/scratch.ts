import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Models } from "../../src/models/types.js";
import { built } from "../support/built.js";

const { createMemory, memoryMigrations, memoryPolicySettings } =
  await built<typeof import("../../src/memory/index.js")>("memory/index.js");
const { createJobs, runsMigrations } =
  await built<typeof import("../../src/runs/index.js")>("runs/index.js");
const { createRuntime } = await built<typeof import("../../src/runtime.js")>("runtime.js");
const { openCustomers, openStore, storeMigrations } =
  await built<typeof import("../../src/store/index.js")>("store/index.js");
const { renderBuiltIn } =
  await built<typeof import("../../src/workspace/index.js")>("workspace/index.js");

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
