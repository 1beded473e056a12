import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { RapportError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { tableNames } from "../catalog.js";
import { locationOf, sqlitePath, withStore } from "../connect.js";
import { renameDurably } from "../durable-files.js";
import { appliedMigrations } from "../migrate.js";
import type { StoreOptions } from "../options.js";
import type { Store, Tx } from "../types.js";
import { writeBackup } from "./backup.js";
import { copyInto } from "./copy.js";
import { backupsFolder, requirePostgresUnused, requireSqliteUnused, stamp } from "./places.js";

function isUnreadable(error: unknown): boolean {
  return (
    error instanceof RapportError && ["database_damaged", "database_too_new"].includes(error.code)
  );
}

/** `undefined` where there is none, or it cannot be read: that is often why one restores. */
export async function withPresentData<T>(
  options: StoreOptions,
  work: (store: Store) => Promise<T>,
): Promise<T | undefined> {
  if (!options.url && !existsSync(sqlitePath(options.dataDir))) return undefined;
  return withStore(locationOf(options), options.runtime.log, async (store) => {
    const applied = await appliedMigrations(store.db, store.dialect);
    return applied.length > 0 ? work(store) : undefined;
  }).catch((error) => {
    if (isUnreadable(error)) return undefined;
    throw error;
  });
}

function keepPresentData(options: StoreOptions): Promise<string | undefined> {
  const path = join(backupsFolder(options.dataDir), `before-restore-${stamp(options.runtime)}.db`);
  return withPresentData(options, (store) => writeBackup(store, options, path).then(() => path));
}

export async function replaceSqlite(
  options: StoreOptions,
  draft: string,
): Promise<string | undefined> {
  const { dataDir, runtime } = options;
  const path = sqlitePath(dataDir);
  const kept = await keepPresentData(options);
  requireSqliteUnused(path);
  const aside = join(backupsFolder(dataDir), `damaged-${stamp(runtime)}.db`);
  const damaged = !kept && existsSync(path);
  mkdirSync(backupsFolder(dataDir), { recursive: true, mode: 0o700 });
  // A log left beside the new file would be replayed into it.
  for (const suffix of damaged ? ["-wal", "-shm", ""] : ["-wal", "-shm"]) {
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  }
  renameDurably(draft, path);
  return damaged ? aside : kept;
}

export function replacePostgres(
  options: StoreOptions & { onProgress?: OnProgress },
  url: string,
  draft: string,
): Promise<string | undefined> {
  const { runtime } = options;
  return withStore({ url }, runtime.log, async (target) => {
    await target.write(requirePostgresUnused);
    const kept = await keepPresentData(options);
    await withStore({ path: draft }, runtime.log, (source) =>
      target.write(async (tx) => {
        await requirePostgresUnused(tx);
        await dropOurTables(tx);
        await copyInto(tx, source, { ...options, now: runtime.now() });
      }),
    );
    return kept;
  });
}

async function dropOurTables(tx: Tx): Promise<void> {
  const present = await tableNames(tx, "postgres");
  if (!present.includes("rapport_migrations")) return;
  const made = await tx.selectFrom("rapport_migrations").select("tables").execute();
  const ours = [
    "rapport_migrations",
    ...made.flatMap(({ tables }): string[] => JSON.parse(tables)),
  ];
  const names = present.filter((name) => ours.includes(name)).map((name) => sql.id(name));
  await sql`drop table ${sql.join(names)} cascade`.execute(tx);
}
