import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { bytesIn, notesIn, notesMigration } from "../../../testing/notes.js";
import { openTestStore, openTestStoreAt, temporaryFolder } from "../../../testing/store.js";
import { runsMigrations } from "../../runs/index.js";
import { createRuntime } from "../../runtime.js";
import { CustomerErasedError, storeMigrations } from "../index.js";

async function setUp() {
  const opened = await openTestStore([notesMigration]);
  return { ...opened, notes: notesIn(opened) };
}

function openSqlite(key?: string) {
  const migrations = [...storeMigrations, ...runsMigrations, notesMigration];
  return openTestStoreAt({ dataDir: temporaryFolder(), migrations, runtime: createRuntime(), key });
}

describe("the directory", () => {
  it("keeps lookalike ids apart, and one customer's key from another's data", async () => {
    const { customers } = await setUp();
    const ids = ["u1", "u10", "u_", "U1", "u1 ", "u%", "u1\0", "ｕ１", "\ud800", "\ud801"];
    const all = await Promise.all(ids.map(customers.ensure));
    expect(new Set(all.map(({ id }) => id)).size).toBe(ids.length);
    expect((await Promise.all(ids.map(customers.find))).map((each) => each.externalId)).toEqual(
      ids,
    );
    expect(() => all[1].openJson(all[0].sealJson("secret"))).toThrow("not this customer's");
  });

  it("notices any changed byte of a sealed value", async () => {
    const ann = await (await setUp()).customers.ensure("ann");
    const sealed = ann.sealJson("hello");
    for (const [at, byte] of sealed.entries()) {
      expect(() => ann.open(sealed.with(at, byte ^ 1))).toThrow("damaged");
    }
  });

  it.each([" ", "x".repeat(513)])("refuses an empty or oversized id", async (id) => {
    const { customers } = await setUp();
    await expect(customers.ensure(id)).rejects.toMatchObject({ code: "invalid_customer" });
  });

  it("finds a profile by address or number, however they are written", async () => {
    const { customers } = await setUp();
    const ann = await customers.ensure("ann");
    await customers.setProfile(ann, { name: "Ann", email: "Ann@Example.com" });
    await customers.setProfile(ann, { phone: "138 0013-8000" });
    expect(await customers.findBy("email", " ann@example.COM")).toMatchObject([{ id: ann.id }]);
    expect(await customers.findBy("phone", "１３８００１３８０００")).toMatchObject([
      { id: ann.id },
    ]);
    expect(await customers.setProfile(ann, { email: null })).toEqual({
      name: "Ann",
      phone: "138 0013-8000",
    });
    expect(await customers.findBy("email", "ann@example.com")).toEqual([]);
    expect(await customers.findBy("email", "")).toEqual([]);
  });

  it("lists customers in pages, newest first", async () => {
    const { customers } = await setUp();
    for (const id of ["a", "b", "c"]) await customers.ensure(id);
    const first = await customers.list({ limit: 2 });
    const second = await customers.list({ limit: 2, after: first.next });
    expect([...first.customers, ...second.customers].map((each) => each.externalId)).toEqual([
      "c",
      "b",
      "a",
    ]);
    expect(second.next).toBeNull();
  });
});

describe("the workspace key", () => {
  it("is made once, for its owner's eyes, and is never replaced when it is lost", async () => {
    const { options, reopen } = await setUp();
    const path = join(options.dataDir, "key");
    expect(statSync(path).mode & 0o777).toBe(0o600);
    rmSync(path);
    await expect(reopen()).rejects.toMatchObject({ code: "key_missing" });
    expect(existsSync(path)).toBe(false);
  });

  it("changes no byte when it is wrong, even with an upgrade pending", async () => {
    const opened = await openSqlite("the right key, long enough");
    await notesIn(opened).add("ann", "hello");
    await opened.store.close();
    const { dataDir, migrations } = opened.options;
    const before = bytesIn(dataDir);
    const upgrade = [...migrations, { name: "later/001", up: vi.fn() }];
    const wrong = opened.reopen({ key: "the wrong key, long enough", migrations: upgrade });
    await expect(wrong).rejects.toMatchObject({ code: "wrong_key" });
    expect(bytesIn(dataDir).equals(before)).toBe(true);
  });

  it("is refused when it is too short to be one", async () => {
    await expect(openSqlite("secret")).rejects.toMatchObject({ code: "weak_key" });
  });
});

describe("erasure", () => {
  it("removes one customer, says what went, and lets the same id start afresh", async () => {
    const { customers, notes } = await setUp();
    const ann = await notes.add("ann", "one");
    await notes.add("ann", "two");
    await notes.add("bo", "his");
    const receipt = await customers.erase(ann);
    expect(receipt).toMatchObject({ removed: { customers: 1, notes: 2 }, keysDestroyed: 1 });
    expect(receipt.remains.join()).toContain("Backups");
    expect([await notes.of("ann"), await notes.of("bo")]).toEqual([undefined, ["his"]]);
    expect((await notes.add("ann", "new")).id).not.toBe(ann.id);
    expect(await notes.of("ann")).toEqual(["new"]);
  });

  it("stops work that another process already has in hand", async () => {
    const { customers, notes, reopen } = await setUp();
    const ann = await notes.add("ann", "hello");
    const other = await reopen();
    const held = await other.customers.require(ann.id);
    const late = { customer_id: ann.id, message_id: "m2", body: held.sealJson("late") };
    await customers.erase(ann);

    expect(() => ann.open(late.body)).toThrow(CustomerErasedError);
    await expect(other.customers.require(ann.id)).rejects.toThrow(CustomerErasedError);
    const write = other.store.write((tx) => tx.insertInto("notes").values(late).execute());
    await expect(write).rejects.toThrow(CustomerErasedError);
    await vi.waitFor(() => expect(() => held.open(late.body)).toThrow(CustomerErasedError), 20_000);
  });

  it("leaves no word and no erased key in SQLite's files, while they are open", async () => {
    const opened = await openSqlite();
    const { store, customers, options } = opened;
    const notes = notesIn(opened);
    const all = await Promise.all(
      Array.from({ length: 600 }, (_, n) => notes.add(`guest-${n}`, "Mulberry Lane")),
    );
    await customers.setProfile(all[1], { name: "Mulberry", email: "mulberry@example.com" });
    const keys = await store.db
      .selectFrom("customer_keys")
      .innerJoin("key_owners", "key_owners.slot", "customer_keys.slot")
      .select(["customer_id", "wrapped"])
      .execute();
    const erased = all.filter((_, n) => n % 20 === 0);
    for (const customer of erased) await customers.erase(customer);

    const bytes = bytesIn(options.dataDir);
    expect(bytes.toString("latin1")).not.toMatch(/mulberry|guest-/i);
    const gone = keys.filter(({ wrapped }) => !bytes.includes(Buffer.from(wrapped)));
    expect(gone.map((key) => key.customer_id).sort()).toEqual(erased.map(({ id }) => id).sort());
  });
});

it("merges rows, keys and contact details, but never a verified role", async () => {
  const { store, customers, notes } = await setUp();
  const [visitor, ann] = [await notes.add("visitor", "before"), await notes.add("ann", "after")];
  await customers.setProfile(visitor, { name: "Guest", email: "ann@example.com", role: "staff" });
  await customers.setProfile(ann, { name: "Ann" });
  const merged = await customers.merge(visitor, ann);

  expect(await customers.export(merged)).toMatchObject({ notes: ["before", "after"] });
  expect(await customers.profile(merged)).toEqual({ name: "Ann", email: "ann@example.com" });
  expect(await customers.find("visitor")).toBeUndefined();
  expect((await customers.require(visitor.id)).id).toBe(ann.id);
  const stale = { customer_id: visitor.id, message_id: "m2", body: visitor.sealJson("late") };
  const write = store.write((tx) => tx.insertInto("notes").values(stale).execute());
  await expect(write).rejects.toMatchObject({ code: "customer_merged", retryable: true });
  expect((await customers.erase(merged)).keysDestroyed).toBe(2);
});
