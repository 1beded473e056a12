import { chmodSync, copyFileSync, existsSync, statSync } from "node:fs";
import { InputError, NotFoundError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { sqlitePath, withStore } from "../connect.js";
import { type Erasure, loggedErasures } from "../customers/erasure-log.js";
import { keyPath, nextKeyPath, readKeyFile } from "../customers/key-file.js";
import { ownKey, ROOT_SLOT, readWrappedRoot, WorkspaceKey } from "../customers/workspace-key.js";
import { appliedMigrations, pendingMigrations } from "../migrate.js";
import type { StoreOptions } from "../open-store.js";
import type { Store, Tx } from "../types.js";
import { withDraft } from "./backup.js";
import type { Totals } from "./copy.js";
import { damagedBackup, takeManifest } from "./manifest.js";
import { requireSqliteUnused } from "./places.js";
import { presentErasures, replacePostgres, replaceSqlite } from "./replace.js";
import { retiredKeys } from "./rotate-key.js";
import { rewrapKeys } from "./wrapped-keys.js";

export interface RestoreOptions extends StoreOptions {
  /** The key that the backup was made with, if this workspace does not have it. */
  backupKeyFile?: string;
  onProgress?: OnProgress;
}

export interface Restoration extends Totals {
  /** When the backup was made. */
  madeAt: number;
  /** Erasures since then. `customers.resumeErasures` applies them when the workspace next opens. */
  laterErasures: number;
  /** Where the data that was replaced has been kept, if it could be. */
  replaced?: string;
}

/** All checks and changes are made on a copy of the backup, which then takes over in one step. */
export async function restore(options: RestoreOptions, backup: string): Promise<Restoration> {
  const { dataDir, url, runtime } = options;
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new NotFoundError("backup_not_found", `There is no file ${backup}.`);
  }
  if (!url) requireSqliteUnused(sqlitePath(dataDir));
  const erasures = [...loggedErasures(dataDir), ...(await presentErasures(options))];

  return withDraft(sqlitePath(dataDir), async (draft) => {
    copyFileSync(backup, draft);
    chmodSync(draft, 0o600);
    const prepared = await withStore({ path: draft }, runtime.log, (copy) =>
      prepare(copy, options, backup, erasures),
    ).catch((error) => {
      throw error?.code === "database_damaged"
        ? damagedBackup(backup, "it cannot be read as one")
        : error;
    });
    const replaced = url
      ? await replacePostgres(options, url, draft)
      : await replaceSqlite(options, draft);
    return { ...prepared, replaced };
  });
}

async function prepare(copy: Store, options: RestoreOptions, name: string, erasures: Erasure[]) {
  const { createdAt: madeAt, tables, rows } = await takeManifest(copy, name);
  pendingMigrations(options.migrations, await appliedMigrations(copy.db, "sqlite"));
  const applied = new Set(
    (await copy.db.selectFrom("erasures").select("id").execute()).map(({ id }) => id),
  );
  const later = new Map(
    erasures.filter(({ id }) => !applied.has(id)).map((each) => [each.id, each]),
  );
  await copy.write(async (tx) => {
    await moveToOwnKey(tx, options, name);
    for (const erasure of later.values()) {
      await tx
        .insertInto("pending_erasures")
        .values(erasure)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
  return { madeAt, tables, rows, laterErasures: later.size };
}

/** A backup from before a rotation, or from another machine, comes under the workspace's key. */
async function moveToOwnKey(tx: Tx, options: RestoreOptions, name: string): Promise<void> {
  const wrapped = await readWrappedRoot(tx);
  if (!wrapped) return;
  for (const text of keysAtHand(options)) {
    const key = new WorkspaceKey(text);
    const root = key.unwrap(ROOT_SLOT, wrapped);
    if (root) return void (await rewrapKeys(tx, { key, root }, ownKey(options)));
  }
  throw new InputError(
    "wrong_key",
    `${name} was made with a key that this workspace does not have. Nothing was changed.`,
    {
      fix: "Set RAPPORT_KEY to that key, or name a file that holds it with --key-file.",
    },
  );
}

function keysAtHand({ dataDir, key, backupKeyFile }: RestoreOptions): string[] {
  if (backupKeyFile && !existsSync(backupKeyFile)) {
    throw new NotFoundError("key_missing", `There is no file ${backupKeyFile}.`);
  }
  // A mistyped RAPPORT_KEY must not be made good by the key file, and then become the key.
  const files = key ? [backupKeyFile] : [backupKeyFile, keyPath(dataDir), nextKeyPath(dataDir)];
  const keys = [key, ...retiredKeys(dataDir), ...files.map((path) => path && readKeyFile(path))];
  return keys.flatMap((text) => text || []);
}
