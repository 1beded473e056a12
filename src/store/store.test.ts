import { sql } from "kysely";
import { describe, expect, it, vi } from "vitest";
import { notesMigration } from "../../testing/notes.js";
import { testDatabaseUrl } from "../../testing/postgres.js";
import {
  manualClock,
  openTestStore,
  openTestStoreAt,
  temporaryFolder,
} from "../../testing/store.js";
import { createRuntime } from "../runtime.js";
import {
  bumpVersion,
  createBlobs,
  createLeases,
  LEASE_MS,
  readVersion,
  storeMigrations,
} from "./index.js";

describe("writes", () => {
  it("gives back times, fractions, sums and bytes as they went in", async () => {
    const { store } = await openTestStore([
      {
        name: "samples/001",
        up: ({ schema }, { integer, real, bytes }) =>
          schema
            .createTable("samples")
            .addColumn("at", integer)
            .addColumn("score", real)
            .addColumn("data", bytes)
            .execute(),
      },
    ]);
    const row = { at: 1_798_199_903_330, score: 0.1 + 0.2, data: new Uint8Array([0, 255, 7]) };
    await store.write((tx) => tx.insertInto("samples").values(row).execute());
    expect(await store.db.selectFrom("samples").selectAll().execute()).toStrictEqual([row]);
    const { rows } = await sql`select sum(at) as total from samples`.execute(store.db);
    expect(rows).toEqual([{ total: row.at }]);
  });

  it("undoes only the write that failed, among those that share a commit", async () => {
    const { store } = await openTestStore();
    const outcomes = await Promise.allSettled([
      store.write((tx) => bumpVersion(tx, "v")),
      store.write(async (tx) => {
        await bumpVersion(tx, "v");
        await sql`select * from nowhere`.execute(tx);
      }),
      store.write((tx) => bumpVersion(tx, "v")),
    ]);
    expect(outcomes).toMatchObject([{ value: 1 }, { status: "rejected" }, { value: 2 }]);
    expect(await readVersion(store.db, "v")).toBe(2);
  });

  it("lets a read pass an open write without seeing it", async () => {
    const { store } = await openTestStore();
    const seen = await store.write(async (tx) => {
      await bumpVersion(tx, "v");
      return readVersion(store.db, "v");
    });
    expect(seen).toBe(0);
  });

  it("holds a read transaction to one snapshot", async () => {
    const { store } = await openTestStore();
    const seen = await store.db.transaction().execute(async (snapshot) => {
      await readVersion(snapshot, "v");
      await store.write((tx) => bumpVersion(tx, "v"));
      return [await readVersion(snapshot, "v"), await readVersion(store.db, "v")];
    });
    expect(seen).toEqual([0, 1]);
  });

  it("loses no update when two processes read and then write", async () => {
    const first = await openTestStore();
    const second = await first.reopen();
    await first.store.write((tx) => bumpVersion(tx, "v"));
    const add = ({ store }) =>
      store.write(async (tx) => {
        const version = (await readVersion(tx, "v")) + 1;
        await new Promise(setImmediate);
        await tx.updateTable("versions").set({ version }).execute();
      });
    await Promise.all(Array.from({ length: 60 }, (_, n) => add(n % 2 ? first : second)));
    expect(await readVersion(first.store.db, "v")).toBe(61);
  });

  it("refuses a transaction that is used after its write has ended", async () => {
    const { store } = await openTestStore();
    const leaked = await store.write(async (tx) => ({ tx }));
    await expect(bumpVersion(leaked.tx, "v")).rejects.toThrow();
    expect(await readVersion(store.db, "v")).toBe(0);
  });

  it("fails a write that waits for another, rather than hanging every writer", async () => {
    const { store } = await openTestStore();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const nested = store.write(() => {
      const inner = store.write((tx) => bumpVersion(tx, "v"));
      vi.advanceTimersByTime(60_000);
      vi.useRealTimers();
      return inner;
    });
    await expect(nested).rejects.toThrow("other than its own transaction");
    expect(await store.write((tx) => bumpVersion(tx, "v"))).toBe(2);
  });
});

it("signals listeners here and in other processes, and only after a commit", async () => {
  const { store, reopen } = await openTestStore();
  const [here, undone, seenThere] = [vi.fn(), vi.fn(), vi.fn()];
  const other = (await reopen()).store;
  other.listen("news", async () => seenThere(await readVersion(other.db, "news")));
  store.listen("news", here);
  const publish = () =>
    store.write(async (tx) => {
      await store.signal(tx, "news");
      return bumpVersion(tx, "news");
    });
  // Twice, since PostgreSQL's listeners are also woken once when they connect.
  for (const _ of [1, 2]) {
    const version = await publish();
    await vi.waitFor(() => expect(seenThere).toHaveBeenCalledWith(version), 20_000);
  }
  expect(here).toHaveBeenCalled();

  store.listen("undone", undone);
  const failing = store.write(async (tx) => {
    await store.signal(tx, "undone");
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  expect(undone).not.toHaveBeenCalled();
});

describe("migrations", () => {
  it("run once when processes start together, which then share one key", async () => {
    const up = vi.fn(notesMigration.up);
    const options = {
      dataDir: temporaryFolder(),
      url: await testDatabaseUrl(),
      migrations: [...storeMigrations, { ...notesMigration, up }],
      runtime: createRuntime(),
    };
    const opened = await Promise.all([1, 2, 3].map(() => openTestStoreAt(options)));
    const same = await Promise.all(opened.map(({ customers }) => customers.ensure("ann")));
    expect(up).toHaveBeenCalledOnce();
    expect(new Set(same.map(({ id }) => id)).size).toBe(1);
  });

  it("leave nothing behind when one fails", async () => {
    const { reopen, options } = await openTestStore();
    const broken = { name: "broken/001", up: () => Promise.reject(new Error("broken")) };
    const migrations = [...options.migrations, notesMigration];
    await expect(reopen({ migrations: [...migrations, broken] })).rejects.toThrow("broken");
    const { store } = await reopen();
    await expect(store.db.selectFrom("notes").selectAll().execute()).rejects.toThrow("notes");
  });

  it("refuse a newer release's database and leave it as it was", async () => {
    const { store, reopen } = await openTestStore([notesMigration]);
    const applied = () => store.db.selectFrom("rapport_migrations").selectAll().execute();
    const before = await applied();
    const migrations = [...storeMigrations, { name: "other/001", up: vi.fn() }];
    await expect(reopen({ migrations })).rejects.toMatchObject({ code: "database_too_new" });
    expect(await applied()).toEqual(before);
  });
});

it("passes a lease on only after it ends, and stops the old holder at commit", async () => {
  const clock = manualClock();
  const opened = await openTestStore([], clock);
  const { store } = opened;
  const leases = createLeases(opened);
  const acquire = () => store.write((tx) => leases.acquire(tx, "turn"));
  const first = await acquire();
  clock.advance(LEASE_MS - 1);
  expect(await store.write((tx) => leases.renew(tx, first))).toBe(true);
  clock.advance(LEASE_MS - 1);
  expect(await acquire()).toBeUndefined();

  clock.advance(1);
  const second = await acquire();
  await expect(store.write((tx) => leases.verify(tx, first))).rejects.toMatchObject({
    code: "lease_lost",
  });
  await store.write((tx) => leases.release(tx, first));
  expect(await acquire()).toBeUndefined();
  await store.write((tx) => leases.release(tx, second));
  expect(await acquire()).toBeDefined();
});

it("serves files from any process, and erases a customer's with them", async () => {
  const opened = await openTestStore();
  const { store, customers } = opened;
  const [blobs, elsewhere] = [createBlobs(opened), createBlobs(await opened.reopen())];
  const customer = await customers.ensure("ann");
  const file = { bytes: new TextEncoder().encode("a picture"), mediaType: "image/png" };
  const hers = await store.write((tx) => blobs.put(tx, { ...file, customer }));
  const nobodys = await store.write((tx) => blobs.put(tx, file));
  expect(await elsewhere.get(hers)).toMatchObject({ ...file, customerId: customer.id });
  expect((await customers.export(customer)).files).toMatchObject([{ base64: btoa("a picture") }]);

  await customers.erase(customer);
  expect(await elsewhere.get(hers)).toBeUndefined();
  expect(await elsewhere.get(nobodys)).toMatchObject(file);
});
