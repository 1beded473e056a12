import { stat } from "node:fs/promises";
import Sqlite, { type Database } from "better-sqlite3";
import { InputError, messageOf, RapportError } from "../../errors.js";
import { notReadOnly, quoted, rowsOf } from "./rows.js";
import type { Query, Rows } from "./types.js";

const TABLES = String.raw`
  select name from sqlite_schema
  where type in ('table', 'view') and name not like 'sqlite\_%' escape '\' order by name`;

/** Blocks until it is done, and cannot be interrupted: see `sqlite-process.ts`. */
export async function querySqlite({ source, sql }: Query): Promise<Rows> {
  const stats = await stat(source).catch((cause) => {
    throw new InputError("database_missing", `${source} cannot be opened.`, {
      fix: "Check its path under tools.databases in rapport.yaml.",
      cause,
    });
  });
  const isCsv = stats.isDirectory() || /\.[ct]sv$/i.test(source);
  const db = isCsv ? new Sqlite(":memory:") : new Sqlite(source, { readonly: true });
  try {
    const notes = isCsv ? await (await import("./load-tables.js")).loadTables(db, source) : [];
    db.pragma("query_only = on");
    return { ...(sql === undefined ? describe(db) : select(db, sql)), notes };
  } catch (error) {
    throw error instanceof RapportError ? error : new InputError("sql_error", messageOf(error));
  } finally {
    db.close();
  }
}

function select(db: Database, sql: string): Rows {
  const statement = db.prepare<[], unknown[]>(sql);
  // ATTACH and VACUUM INTO change no table, but they return no rows either.
  if (!statement.readonly || !statement.reader) throw notReadOnly();
  const columns = statement.columns().map((column) => column.name);
  return rowsOf(columns, statement.raw().safeIntegers().iterate());
}

/** With a sample row, since in SQLite only the data shows how a date is written. */
function describe(db: Database): Rows {
  const columnsOf = db.prepare<[string], { name: string; type: string }>(
    "select name, type from pragma_table_info(?)",
  );
  const tables = db.prepare<[], string>(TABLES).pluck().all();
  const lines = tables.map((table) => {
    const columns = columnsOf.all(table).map(({ name, type }) => `${asTyped(name)} ${type}`.trim());
    const [sample] = select(db, `select * from ${quoted(table)} limit 1`).rows;
    const example = sample ? ` such as ${JSON.stringify(sample).slice(0, 300)}` : "";
    return [`${asTyped(table)}(${columns.join(", ")})${example}`];
  });
  return rowsOf(["table"], lines);
}

function asTyped(name: string): string {
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? name : quoted(name);
}
