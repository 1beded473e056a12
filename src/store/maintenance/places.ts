import { existsSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { ConflictError, InputError, ServiceError } from "../../errors.js";
import type { Runtime } from "../../runtime.js";
import { locationOf, sqlitePath, withStore } from "../connect.js";
import { IN_USE_LOCK } from "../engines/engine.js";
import { SqliteConnection } from "../engines/sqlite-connection.js";
import { appliedMigrations, pendingMigrations } from "../migrate.js";
import type { StoreOptions } from "../options.js";
import type { Store, Tx } from "../types.js";

export const backupsFolder = (dataDir: string): string => join(dataDir, "backups");

/** For file names: sorts by time, and differs between processes. */
export function stamp(runtime: Runtime): string {
  const time = new Date(runtime.now()).toISOString().replace(/[-:]|\.\d+/g, "");
  return `${time}-${runtime.id("").slice(-4)}`;
}

export function noData({ dataDir, url }: StoreOptions): InputError {
  const place = url ? "its PostgreSQL database" : sqlitePath(dataDir);
  return new InputError("no_data", `This workspace has no data yet in ${place}.`);
}

/** Opens the workspace's database as it is: it is neither created nor upgraded. */
export async function withExistingStore<T>(
  options: StoreOptions,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  if (!options.url && !existsSync(sqlitePath(options.dataDir))) throw noData(options);
  return withStore(locationOf(options), options.runtime.log, async (store) => {
    const applied = await appliedMigrations(store.db, store.dialect);
    if (applied.length === 0) throw noData(options);
    pendingMigrations(options.migrations, applied);
    return work(store);
  });
}

function inUse(): ConflictError {
  return new ConflictError("database_in_use", "Another Rapport process is using this database.", {
    fix: "Stop every server and worker first.",
  });
}

/** Any open connection holds a shared lock on the file, so an exclusive one shows there is none. */
export function requireSqliteUnused(path: string): void {
  if (!existsSync(path)) return;
  const connection = new SqliteConnection(path, 0);
  try {
    connection.exec("pragma locking_mode = exclusive; begin exclusive; commit");
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    if (error.code === "database_busy") throw inUse();
    if (error.code !== "database_damaged") throw error;
  } finally {
    connection.raw.close();
  }
}

export async function requirePostgresUnused(tx: Tx): Promise<void> {
  const { rows } = await sql<{ alone: boolean }>`
    select pg_try_advisory_xact_lock(${sql.raw(IN_USE_LOCK)}) as alone`.execute(tx);
  if (!rows[0]?.alone) throw inUse();
}
