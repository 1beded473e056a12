import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf, RapportError, ServiceError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { sqlitePath, withStore } from "../connect.js";
import { logChanges } from "../customers/erasure-log.js";
import { keyPath } from "../customers/key-file.js";
import { unlockDatabase } from "../customers/workspace-key.js";
import { renameDurably } from "../durable-files.js";
import { SqliteConnection } from "../engines/sqlite-connection.js";
import { appliedMigrations, pendingMigrations } from "../migrate.js";
import type { StoreOptions } from "../options.js";
import type { Change } from "../replay-log.js";
import type { Store } from "../types.js";
import { copyInto, type Totals } from "./copy.js";
import { addManifest } from "./manifest.js";
import { backupsFolder, stamp, withExistingStore } from "./places.js";
import { checkKeys } from "./wrapped-keys.js";

const UPGRADE_BACKUPS_KEPT = 3;

export interface Backup extends Totals {
  path: string;
  bytes: number;
  /** `RAPPORT_KEY` or a file's path. A backup never contains its key. */
  keyLocation: string;
}

type BackupOptions = StoreOptions & { onProgress?: OnProgress };

/** Writes a checked snapshot to a new file, or into a folder. Servers may keep running. */
export function backUp(options: BackupOptions, destination?: string): Promise<Backup> {
  return withExistingStore(options, async (store) => {
    await unlockDatabase(store.db, options);
    const path = backupPath(options, destination);
    const { tables, rows } = await writeBackup(store, options, path, async (copy) => {
      const unlocked = await unlockDatabase(copy.db, options);
      if (unlocked) await checkKeys(copy.db, unlocked.key);
    });
    const keyLocation = options.key ? "RAPPORT_KEY" : keyPath(options.dataDir);
    return { path, bytes: statSync(path).size, tables, rows, keyLocation };
  });
}

function backupPath({ dataDir, runtime }: StoreOptions, destination?: string): string {
  const name = `rapport-${stamp(runtime)}.db`;
  if (destination === undefined) return join(backupsFolder(dataDir), name);
  const existing = statSync(destination, { throwIfNoEntry: false });
  if (existing?.isDirectory() || /[/\\]$/.test(destination)) return join(destination, name);
  if (!existing) return destination;
  throw new InputError("file_exists", `${destination} already exists.`, {
    fix: "Name a new file, or a folder.",
  });
}

export async function backUpBeforeUpgrade(store: Store, options: StoreOptions): Promise<void> {
  const { dataDir, migrations, runtime } = options;
  await unlockDatabase(store.db, options);
  const folder = backupsFolder(dataDir);
  const path = join(folder, `before-upgrade-${stamp(runtime)}.db`);
  let tooLate = false;
  await writeBackup(store, options, path, async (copy) => {
    tooLate =
      pendingMigrations(migrations, await appliedMigrations(copy.db, "sqlite")).length === 0;
  });
  // Another process that started with this one has already made the backup and upgraded.
  if (tooLate) return rmSync(path, { force: true });
  runtime.log.info({ path }, "backed up the database before upgrading it");
  const made = readdirSync(folder).filter((name) => name.startsWith("before-upgrade-"));
  for (const name of made.sort().slice(0, -UPGRADE_BACKUPS_KEPT)) {
    rmSync(join(folder, name), { force: true });
  }
}

/** The file gets its name only once it is whole and has passed `check`. */
export function writeBackup(
  store: Store,
  options: BackupOptions,
  path: string,
  check?: (copy: Store) => Promise<void>,
): Promise<Totals> {
  const { runtime } = options;
  return withDraft(path, async (draft) => {
    const now = runtime.now();
    if (store.dialect === "sqlite") await copyPages(sqlitePath(options.dataDir), draft);
    const totals = await withStore({ path: draft }, runtime.log, async (copy) => {
      if (store.dialect === "postgres")
        await copy.write((tx) => copyInto(tx, store, { ...options, now }));
      await check?.(copy);
      return addManifest(copy, now);
    });
    const made: Change = { kind: "backup.made", madeAt: now };
    logChanges(options.dataDir, [{ id: runtime.id("change"), change: JSON.stringify(made) }]);
    renameDurably(draft, path);
    return totals;
  });
}

/** Gives `work` a private file beside `path`, and clears up after it. */
export async function withDraft<T>(path: string, work: (draft: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    folder = mkdtempSync(join(dirname(path), ".unfinished-"));
    const draft = join(folder, "draft.db");
    writeFileSync(draft, "", { mode: 0o600 });
    return await work(draft);
  } catch (cause) {
    if (cause instanceof RapportError) throw cause;
    throw new ServiceError("write_failed", `Cannot write ${path}: ${messageOf(cause)}.`, {
      fix: "Check the disk's free space and the folder's permissions.",
      cause,
    });
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

async function copyPages(from: string, to: string): Promise<void> {
  const source = new SqliteConnection(from, 2_000);
  try {
    // The open read pins one snapshot; without it each commit would start the copy again.
    source.exec("begin; select count(*) from sqlite_schema");
    await source.raw.backup(to);
  } finally {
    source.raw.close();
  }
}
