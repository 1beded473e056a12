import { statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, it, onTestFinished, vi } from "vitest";
import { openTestStoreAt, temporaryFolder } from "../../../testing/store.js";
import { runsMigrations } from "../../runs/index.js";
import { createRuntime } from "../../runtime.js";
import { bumpVersion, createBlobs, readVersion, storeMigrations } from "../index.js";

const open = () =>
  openTestStoreAt({
    dataDir: temporaryFolder(),
    migrations: [...storeMigrations, ...runsMigrations],
    runtime: createRuntime(),
  });

it("syncs each commit and overwrites what it deletes", async () => {
  const { store } = await open();
  const { rows } = await store.write((tx) =>
    sql`select * from pragma_synchronous, pragma_secure_delete, pragma_journal_mode`.execute(tx),
  );
  expect(rows).toEqual([{ synchronous: 2, secure_delete: 1, journal_mode: "wal" }]);
});

it("commits a large write whole, copies it out of the log, and goes on as before", async () => {
  const dataDir = temporaryFolder();
  const runtime = createRuntime();
  const { store } = await openTestStoreAt({ dataDir, migrations: storeMigrations, runtime });
  const rows = Array.from({ length: 3000 }, (_, version) => ({
    name: `${version}`.padEnd(100),
    version,
  }));
  await store.write((tx) => tx.insertInto("versions").values(rows).execute());

  expect(await store.db.selectFrom("versions").selectAll().execute()).toHaveLength(3000);
  expect(statSync(join(dataDir, "rapport.db")).size).toBeGreaterThan(300_000);
  const setting = await store.write((tx) => sql`pragma wal_autocheckpoint`.execute(tx));
  expect(setting.rows).toEqual([{ wal_autocheckpoint: 1000 }]);
});

it("acknowledges only what it kept when the disk fills, and carries on when there is room", async () => {
  const opened = await open();
  const { store } = opened;
  const limitPages = (pages) =>
    store.write((tx) => sql.raw(`pragma max_page_count = ${pages}`).execute(tx));
  const file = { bytes: new Uint8Array(1_000_000), mediaType: "image/png" };
  const save = () => store.write((tx) => createBlobs(opened).put(tx, file));
  const bump = () => store.write((tx) => bumpVersion(tx, "v"));

  await limitPages(100);
  const [before, large, after] = await Promise.allSettled([bump(), save(), bump()]);
  expect(large.reason).toMatchObject({ code: "disk_full", retryable: true });
  const acknowledged = [before, after].filter(({ status }) => status === "fulfilled");
  expect(await readVersion(store.db, "v")).toBe(acknowledged.length);

  await limitPages(100_000);
  await expect(save()).resolves.toMatch(/^file_/);
});

it("tells an erasure that a long read kept it from clearing old pages", async () => {
  const { store, customers } = await open();
  const ann = await customers.ensure("ann");
  let time = 0;
  const hurried = vi.spyOn(performance, "now").mockImplementation(() => 1000 * time++);
  onTestFinished(() => hurried.mockRestore());
  const receipt = await store.db.transaction().execute(async (snapshot) => {
    await readVersion(snapshot, "v");
    return customers.erase(ann);
  });
  expect(receipt.remains.join()).toContain("long read");
});
