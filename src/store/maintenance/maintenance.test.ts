import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { notesIn, notesMigration } from "../../../testing/notes.js";
import { testDatabaseUrl } from "../../../testing/postgres.js";
import { openTestStore, openTestStoreAt, temporaryFolder } from "../../../testing/store.js";
import { backUp, restore, rotateKey } from "./index.js";

const later = {
  name: "later/001",
  up: ({ schema }, { text }) => schema.createTable("later").addColumn("id", text).execute(),
};

async function setUp() {
  const opened = await openTestStore([notesMigration]);
  const notes = notesIn(opened);
  const ann = await notes.add("ann", "你好");
  return { ...opened, notes, ann };
}

/** Opens the workspace as the app does. */
async function notesAt(options) {
  const opened = await openTestStoreAt(options);
  const notes = notesIn(opened);
  await opened.customers.resumeErasures();
  return notes;
}

const anotherMachine = async (options) => ({
  ...options,
  dataDir: temporaryFolder(),
  url: await testDatabaseUrl(),
});

describe("backup and restore", () => {
  it("go back to the backup, and keep what was replaced", async () => {
    const { store, notes, options } = await setUp();
    const backup = await backUp(options);
    expect(statSync(backup.path).mode & 0o777).toBe(0o600);
    await notes.add("ann", "afterwards");
    await store.close();

    const { replaced } = await restore(options, backup.path);
    const restored = await notesAt(options);
    await restored.add("ann", "new");
    expect(await restored.of("ann")).toEqual(["你好", "new"]);

    const elsewhere = await anotherMachine(options);
    await restore({ ...elsewhere, backupKeyFile: backup.keyLocation, withoutLog: true }, replaced);
    expect(await (await notesAt(elsewhere)).of("ann")).toEqual(["你好", "afterwards"]);
  });

  it("take a whole snapshot while writes go on", async () => {
    const { notes, options } = await setUp();
    let writing = true;
    const load = (async () => {
      for (let n = 0; writing; n++) await notes.add(`guest-${n}`, "hello");
    })();
    const backup = await backUp(options).finally(() => {
      writing = false;
    });
    await load;
    const elsewhere = await anotherMachine(options);
    await restore(
      { ...elsewhere, backupKeyFile: backup.keyLocation, withoutLog: true },
      backup.path,
    );
    expect(await (await notesAt(elsewhere)).of("ann")).toEqual(["你好"]);
  });

  it.each(["the database", "the data folder"])(
    "erase again what %s knows was erased",
    async (source) => {
      const { store, customers, notes, ann, options } = await setUp();
      const [visitor, bo] = [await notes.add("visitor", "hers too"), await notes.add("bo", "keep")];
      await notes.add("bo", "my divorce", "m2");
      const { path } = await backUp(options);
      await customers.erase(await customers.merge(visitor, ann));
      await customers.forget(bo, ["m2"]);
      if (source === "the database") rmSync(join(options.dataDir, "erasures.jsonl"));
      else await store.write((tx) => tx.deleteFrom("erasures").execute());
      await store.close();

      expect((await restore(options, path)).laterErasures).toBe(3);
      const restored = await notesAt(options);
      expect(await Promise.all(["ann", "visitor", "bo"].map(restored.of))).toEqual([
        undefined,
        undefined,
        ["keep"],
      ]);
    },
  );

  it("refuse to restore under a running server, or to overwrite a file", async () => {
    const { notes, options } = await setUp();
    const { path } = await backUp(options);
    await notes.add("ann", "afterwards");
    await expect(restore(options, path)).rejects.toMatchObject({ code: "database_in_use" });
    await expect(backUp(options, path)).rejects.toMatchObject({ code: "file_exists" });
    expect(await notes.of("ann")).toHaveLength(2);
  });

  it("refuse a backup that is changed, cut short, something else, or under another key", async () => {
    const { store, options } = await setUp();
    const { path } = await backUp(options);
    const { body } = await store.db.selectFrom("notes").select("body").executeTakeFirstOrThrow();
    await store.close();
    const good = readFileSync(path);
    const at = good.indexOf(body) + 20;
    const bad = join(temporaryFolder(), "bad.db");
    for (const bytes of [good.with(at, good[at] ^ 1), good.subarray(0, 20_000), "", "some text"]) {
      writeFileSync(bad, bytes);
      await expect(restore(options, bad)).rejects.toMatchObject({ code: "bad_backup" });
    }
    expect(await (await notesAt(options)).of("ann")).toEqual(["你好"]);
    const keyless = restore(await anotherMachine(options), path);
    await expect(keyless).rejects.toMatchObject({ code: "wrong_key" });
  });

  it("replace a SQLite file that is damaged", async () => {
    const { options } = await setUp();
    const { path, keyLocation } = await backUp(options);
    const broken = { ...options, dataDir: temporaryFolder(), url: undefined };
    writeFileSync(join(broken.dataDir, "rapport.db"), "not a database at all, ".repeat(200));
    await expect(openTestStoreAt(broken)).rejects.toMatchObject({ code: "database_damaged" });
    const { replaced } = await restore(
      { ...broken, backupKeyFile: keyLocation, withoutLog: true },
      path,
    );
    expect(readFileSync(replaced, "utf8")).toContain("not a database");
    expect(await (await notesAt(broken)).of("ann")).toEqual(["你好"]);
  });

  it("roll an upgrade back from the backup that it made", async () => {
    const { store, options, reopen } = await setUp();
    await store.close();
    const upgrade = { migrations: [...options.migrations, later] };
    await (await reopen(upgrade)).store.close();
    await expect(reopen()).rejects.toMatchObject({ code: "database_too_new" });

    const folder = join(options.dataDir, "backups");
    const [name] = readdirSync(folder);
    expect(name).toMatch(/^before-upgrade-/);
    await restore(options, join(folder, name));
    expect(await (await notesAt(options)).of("ann")).toEqual(["你好"]);
    await expect(reopen(upgrade)).resolves.toBeDefined();
  });
});

describe("key rotation", () => {
  it("retires the key file under a running server, and old backups still restore", async () => {
    const { store, notes, options, reopen } = await setUp();
    const { path } = await backUp(options);
    const { retiredKeyFile, customerKeys } = await rotateKey(options);
    expect(customerKeys).toBe(1);
    await notes.add("bo", "made by the running server");
    const next = await reopen();
    expect(await notesIn(next).of("bo")).toEqual(["made by the running server"]);
    await Promise.all([store.close(), next.store.close()]);

    await restore(options, path);
    expect(await (await notesAt(options)).of("ann")).toEqual(["你好"]);
    const key = readFileSync(retiredKeyFile, "utf8");
    await expect(reopen({ key })).rejects.toMatchObject({ code: "wrong_key" });
  });

  it("survives a crash between the commit and the key file's renaming", async () => {
    const { options } = await setUp();
    const keyFile = join(options.dataDir, "key");
    const { retiredKeyFile } = await rotateKey(options);
    renameSync(keyFile, `${keyFile}.next`);
    copyFileSync(retiredKeyFile, keyFile);
    expect(await (await notesAt(options)).of("ann")).toEqual(["你好"]);
    await rotateKey(options);
    expect(await (await notesAt(options)).of("ann")).toEqual(["你好"]);
  });

  it("needs the next RAPPORT_KEY, and stops a node that still has the old one", async () => {
    const { options, reopen } = await setUp();
    const given = { ...options, key: readFileSync(join(options.dataDir, "key"), "utf8") };
    const node = await reopen(given);
    await expect(rotateKey(given)).rejects.toMatchObject({ code: "new_key_missing" });
    await expect(rotateKey(given, given.key)).rejects.toMatchObject({ code: "same_key" });
    const key = "a second key that is long enough";
    await rotateKey(given, key);
    await expect(node.customers.ensure("bo")).rejects.toMatchObject({ code: "key_rotated" });
    expect(await (await notesAt({ ...options, key })).of("ann")).toEqual(["你好"]);
  });
});
