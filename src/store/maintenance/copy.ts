import { sql } from "kysely";
import { messageOf, RapportError, ServiceError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { sqliteShapes, type TableShape } from "../catalog.js";
import { appliedMigrations, migrate, pendingMigrations } from "../migrate.js";
import type { Migration, Store, Tx } from "../types.js";
import { Checksum, checksumOf, insertRows, pagesOf, type Side } from "./rows.js";

export interface CopyOptions {
  migrations: Migration[];
  now: number;
  onProgress?: OnProgress;
}

export interface Totals {
  tables: number;
  rows: number;
}

/**
 * Copies a snapshot of `source` into an empty database of the other kind, and reads it all back.
 * It is one transaction, so a copy that fails or differs leaves nothing behind. The SQLite side
 * says which tables there are, since a PostgreSQL schema may hold another program's too.
 */
export function copyInto(tx: Tx, source: Store, options: CopyOptions): Promise<Totals> {
  const to: Side = { db: tx, dialect: source.dialect === "sqlite" ? "postgres" : "sqlite" };
  return source.db.transaction().execute(async (snapshot) => {
    const from: Side = { db: snapshot, dialect: source.dialect };
    const applied = await appliedMigrations(snapshot, from.dialect);
    const pending = pendingMigrations(options.migrations, applied);
    const migrations = options.migrations.filter((migration) => !pending.includes(migration));
    await migrate(tx, to.dialect, migrations, options.now);

    const skipped = [
      "rapport_migrations",
      ...migrations.flatMap(({ derived }) => derived?.tables ?? []),
    ];
    const shapes = await sqliteShapes(to.dialect === "sqlite" ? tx : snapshot);
    const tables = shapes.filter(({ name }) => !skipped.includes(name));
    await prepare(to, tables);
    let rows = 0;
    for (const [index, table] of tables.entries()) {
      rows += await copyTable(from, to, table);
      options.onProgress?.({ label: "Copying tables", done: index + 1, total: tables.length });
    }
    if (to.dialect === "postgres") await advanceSequences(tx, tables);
    for (const { derived } of migrations) await derived?.rebuild?.(tx, to.dialect);
    return { tables: tables.length, rows };
  });
}

async function prepare({ db, dialect }: Side, tables: TableShape[]): Promise<void> {
  // A row may refer to a later one of its own table.
  if (dialect === "sqlite") await sql`pragma defer_foreign_keys = on`.execute(db);
  // Rows that a migration put in arrive with the copy.
  for (const { name } of tables.toReversed()) await sql`delete from ${sql.id(name)}`.execute(db);
}

async function copyTable(from: Side, to: Side, table: TableShape): Promise<number> {
  const read = new Checksum(table);
  try {
    for await (const page of pagesOf(from, table)) {
      read.add(page);
      await insertRows(to.db, table, page);
    }
  } catch (cause) {
    throw cause instanceof RapportError ? cause : notCopied(table, messageOf(cause), cause);
  }
  const written = await checksumOf(to, table);
  if (String(written) !== String(read)) throw notCopied(table, "its copy differs from it");
  return read.rows;
}

function notCopied({ name }: TableShape, why: string, cause?: unknown): ServiceError {
  const problem = `The table ${name} could not be copied: ${why}. Nothing was changed.`;
  return new ServiceError("copy_failed", problem, { cause });
}

async function advanceSequences(tx: Tx, tables: TableShape[]): Promise<void> {
  const { rows } = await sql<{ name: string; key: string }>`
    select table_name as name, column_name as key from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES'
      and table_name = any (${tables.map(({ name }) => name)})`.execute(tx);
  for (const { name, key } of rows) {
    await sql`
      select setval(pg_get_serial_sequence(${name}, ${key}), max(${sql.id(key)}))
      from ${sql.id(name)}`.execute(tx);
  }
}
