import { sql } from "kysely";
import { expect, it, vi } from "vitest";
import { notesIn, notesMigration } from "../../../testing/notes.js";
import { freshPostgresUrl } from "../../../testing/postgres.js";
import { openTestStoreAt, temporaryFolder } from "../../../testing/store.js";
import { runsMigrations } from "../../runs/index.js";
import { createRuntime } from "../../runtime.js";
import { storeMigrations } from "../index.js";
import { backUp, moveToPostgres, restore } from "./index.js";

const articles = {
  name: "articles/001",
  async up(db, { dialect, text, integer }) {
    await db.schema
      .createTable("articles")
      .addColumn("title", text)
      .addColumn("words", integer)
      .execute();
    await (dialect === "sqlite"
      ? sql`create virtual table article_index using fts5(terms)`
      : sql`create table article_index (terms tsvector)`
    ).execute(db);
  },
  derived: {
    tables: ["article_index"],
    async rebuild(tx, dialect) {
      const terms = dialect === "sqlite" ? sql`title` : sql`to_tsvector(title)`;
      await sql`insert into article_index select ${terms} from articles`.execute(tx);
    },
  },
};

async function onSqlite(rows) {
  const opened = await openTestStoreAt({
    dataDir: temporaryFolder(),
    migrations: [...storeMigrations, ...runsMigrations, notesMigration, articles],
    runtime: createRuntime(),
  });
  await notesIn(opened).add("ann", "你好");
  await opened.store.write(async (tx) => {
    await tx.insertInto("articles").values(rows).execute();
    await opened.jobs.enqueue(tx, "waiting", {});
  });
  return opened;
}

const count = async ({ db }, table) => (await db.selectFrom(table).selectAll().execute()).length;

it("moves every table, counter, index and waiting job to PostgreSQL, and back by a backup", async () => {
  const rows = Array.from({ length: 450 }, (_, words) => ({ title: `退款\0 ${words}`, words }));
  const { store, options, reopen } = await onSqlite(rows);
  const url = await freshPostgresUrl();
  await expect(moveToPostgres(options, url)).rejects.toMatchObject({ code: "database_in_use" });
  await store.close();
  await moveToPostgres(options, url);
  await expect(moveToPostgres(options, url)).rejects.toMatchObject({ code: "database_not_empty" });

  const moved = await reopen({ url });
  await notesIn(moved).add("ann", "again");
  expect(await count(moved.store, "article_index")).toBe(450);
  const run = vi.fn(async () => {});
  moved.jobs.define({ name: "waiting", run });
  moved.jobs.start();
  await vi.waitFor(() => expect(run).toHaveBeenCalled(), 20_000);

  await restore(options, (await backUp(moved.options)).path);
  const back = await reopen();
  expect(await notesIn(back).of("ann")).toEqual(["你好", "again"]);
  expect(await count(back.store, "article_index")).toBe(450);
});

it("names a table that cannot be moved, and leaves PostgreSQL empty", async () => {
  const { store, options, reopen } = await onSqlite([{ title: "a", words: "many" }]);
  await store.close();
  const url = await freshPostgresUrl();
  await expect(moveToPostgres(options, url)).rejects.toThrow("articles could not be copied");
  expect(await count((await reopen({ url })).store, "customers")).toBe(0);
});
