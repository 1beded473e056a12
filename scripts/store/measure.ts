/**
 * Measures commits, jobs, and what survives `kill -9`.
 *
 *   tsx scripts/store/measure.ts [URL of an empty PostgreSQL database]
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { bumpVersion, openStore, readVersion, storeMigrations } from "../../src/store/index.js";

const WRITES = 2_000;
const KILLS = 20;

const [url, victimDir] = process.argv.slice(2);
const dataDir = victimDir ?? mkdtempSync(join(tmpdir(), "rapport-"));
const runtime = createRuntime();
const migrations = [...storeMigrations, ...runsMigrations];
const store = await openStore({ dataDir, url, migrations, runtime });
const jobs = createJobs({ store, runtime });
const answer = jobs.define<{ id: string }>({
  name: "answer",
  run: async ({ id }) => void (await store.write((tx) => bumpVersion(tx, id))),
});

async function report(what: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`${what}: ${Math.round((WRITES * 1000) / (performance.now() - start))} a second`);
}

function writeFrom(writers: number): Promise<unknown> {
  const writer = async (): Promise<void> => {
    for (let n = 0; n < WRITES / writers; n++) await store.write((tx) => bumpVersion(tx, "n"));
  };
  return Promise.all(Array.from({ length: writers }, writer));
}

async function queueEmpties(): Promise<void> {
  jobs.start();
  while (await store.db.selectFrom("jobs").select("id").limit(1).executeTakeFirst())
    await sleep(20);
}

/** Acknowledges each job on standard output once it is stored, and works on them meanwhile. */
async function workUntilKilled(): Promise<never> {
  jobs.start();
  while (true) {
    const id = runtime.id("message");
    await store.write((tx) => answer(tx, { id }));
    writeSync(1, `${id}\n`);
    process.send?.("working");
  }
}

async function killOne(): Promise<string[]> {
  const victim = fork(import.meta.filename, [url ?? "", dataDir], { silent: true });
  const acknowledged = text(victim.stdout as Readable);
  await once(victim, "message");
  await sleep(Math.random() * 500);
  victim.kill("SIGKILL");
  return (await acknowledged).split("\n").slice(0, -1);
}

async function measureKills(): Promise<void> {
  const ids: string[] = [];
  for (let n = 0; n < KILLS; n++) ids.push(...(await killOne()));
  const killedAt = performance.now();
  await queueEmpties();
  const seconds = ((performance.now() - killedAt) / 1000).toFixed(1);
  const runs = await Promise.all(ids.map((id) => readVersion(store.db, id)));
  const lost = runs.filter((count) => count === 0).length;
  console.log(
    `${KILLS} kills: ${lost} of ${ids.length} lost, all done ${seconds} s after the last`,
  );
}

if (victimDir) await workUntilKilled();
await report("Writes, one at a time", () => writeFrom(1));
await report("Writes, 40 at a time", () => writeFrom(40));
await store.write(async (tx) => {
  for (let n = 0; n < WRITES; n++) await answer(tx, { id: "n" });
});
await report("Jobs", queueEmpties);
await jobs.stop();
await measureKills();
await jobs.stop();
await store.close();
rmSync(dataDir, { recursive: true });
