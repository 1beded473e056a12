import { sql } from "kysely";
import { InputError, ServiceError } from "../../errors.js";
import { sqliteShapes, tableNames } from "../catalog.js";
import type { Db, Store } from "../types.js";
import type { Totals } from "./copy.js";
import { checksumOf } from "./rows.js";

/** A backup is a SQLite file, whichever database it came from, with one more table. */
const TABLE = "backup_manifest";

export interface Manifest extends Totals {
  createdAt: number;
  checksums: Record<string, string>;
}

async function survey(db: Db): Promise<Omit<Manifest, "createdAt">> {
  const checksums: Record<string, string> = {};
  let rows = 0;
  for (const table of await sqliteShapes(db)) {
    if (table.name === TABLE) continue;
    const checksum = await checksumOf({ db, dialect: "sqlite" }, table);
    checksums[table.name] = String(checksum);
    rows += checksum.rows;
  }
  return { tables: Object.keys(checksums).length, rows, checksums };
}

async function firstFlaw(db: Db): Promise<string | undefined> {
  const pages = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  const verdict = pages.rows[0]?.integrity_check;
  if (verdict !== "ok") return verdict;
  const orphans = await sql<{ table: string }>`pragma foreign_key_check`.execute(db);
  return orphans.rows[0] && `a row of ${orphans.rows[0].table} has lost its parent`;
}

export async function addManifest(copy: Store, createdAt: number): Promise<Manifest> {
  const flaw = await firstFlaw(copy.db);
  if (flaw) {
    throw new ServiceError("database_damaged", `The database is damaged: ${flaw}.`, {
      fix: "Put an earlier backup in its place with `rapport restore`.",
    });
  }
  const manifest = { createdAt, ...(await survey(copy.db)) };
  await copy.write((tx) =>
    sql`create table ${sql.id(TABLE)} as select ${JSON.stringify(manifest)} as json`.execute(tx),
  );
  return manifest;
}

export function damagedBackup(name: string, why: string): InputError {
  return new InputError(
    "bad_backup",
    `${name} is damaged or is not a Rapport backup: ${why}. Nothing was changed.`,
    {
      fix: "Use a file that `rapport backup` made.",
    },
  );
}

/** Checks every row of a copy of the backup `name`, and turns that copy into a plain database. */
export async function takeManifest(copy: Store, name: string): Promise<Manifest> {
  const flaw = await firstFlaw(copy.db);
  if (flaw) throw damagedBackup(name, flaw);
  const tables = await tableNames(copy.db, "sqlite");
  if (!tables.includes(TABLE)) throw damagedBackup(name, "it has no manifest");
  const { rows } = await sql<{ json: string | null }>`
    select iif(json_valid(json), json, null) as json from ${sql.id(TABLE)}`.execute(copy.db);
  if (!rows[0]?.json) throw damagedBackup(name, "its manifest is unreadable");
  const manifest: Manifest = JSON.parse(rows[0].json);
  const { checksums } = await survey(copy.db);
  const changed = Object.keys({ ...checksums, ...manifest.checksums }).find(
    (table) => checksums[table] !== manifest.checksums?.[table],
  );
  if (changed) throw damagedBackup(name, `the table ${changed} has changed since it was made`);
  await copy.write((tx) => tx.schema.dropTable(TABLE).execute());
  return manifest;
}
