import { chmodSync, copyFileSync, existsSync, statSync } from "node:fs";
import { InputError, NotFoundError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { sqlitePath, withStore } from "../connect.js";
import { keyPath, nextKeyPath, readKeyFile } from "../customers/key-file.js";
import {
  ownKey,
  ROOT_SLOT,
  readWrappedRoot,
  type Unlocked,
  WorkspaceKey,
} from "../customers/workspace-key.js";
import { migrate } from "../migrate.js";
import type { StoreOptions } from "../options.js";
import type { Store, Tx } from "../types.js";
import { withDraft } from "./backup.js";
import type { Totals } from "./copy.js";
import {
  changesIn,
  coversTimeSince,
  noErasureLog,
  queueLaterHistory,
  readWitnesses,
  type Witnesses,
} from "./later-history.js";
import { damagedBackup, takeManifest } from "./manifest.js";
import { requireSqliteUnused } from "./places.js";
import { replacePostgres, replaceSqlite } from "./replace.js";
import { retiredKeys } from "./rotate-key.js";
import { rewrapKeys } from "./wrapped-keys.js";

export interface RestoreOptions extends StoreOptions {
  /** The key that the backup was made with, if this workspace does not have it. */
  backupKeyFile?: string;
  /** Goes on though nothing here says what was erased or revoked since the backup. */
  withoutLog?: boolean;
  onProgress?: OnProgress;
}

export interface Restoration extends Totals {
  /** When the backup was made. */
  madeAt: number;
  /** Erasures since then. `customers.resumeErasures` applies them when the workspace next opens. */
  laterErasures: number;
  /** False if `withoutLog` was needed. */
  hadLog: boolean;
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
  const witnesses = await readWitnesses(options);

  return withDraft(sqlitePath(dataDir), async (draft) => {
    copyFileSync(backup, draft);
    chmodSync(draft, 0o600);
    const prepared = await withStore({ path: draft }, runtime.log, (copy) =>
      prepare(copy, options, backup, witnesses),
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

async function prepare(copy: Store, options: RestoreOptions, name: string, witnesses: Witnesses) {
  const { migrations, runtime, withoutLog } = options;
  const { createdAt: madeAt, tables, rows } = await takeManifest(copy, name);
  const changes = await changesIn(copy.db, "sqlite");
  return copy.write(async (tx) => {
    await migrate(tx, "sqlite", migrations, runtime.now());
    const unlocked = await unlockBackup(tx, options, name);
    const present = unlockWithAny(witnesses.present?.wrappedRoot, options);
    const isPresentWorkspace = Boolean(present && unlocked?.root.equals(present.root));
    const hadLog = coversTimeSince(witnesses, { madeAt, changes, isPresentWorkspace });
    if (!hadLog && !withoutLog) throw noErasureLog(options);
    // A backup from before a rotation, or from another machine, comes under the workspace's key.
    if (unlocked) await rewrapKeys(tx, unlocked, ownKey(options));
    const restoration = { id: runtime.id("change"), madeAt, withoutLog: !hadLog };
    const later = await queueLaterHistory(tx, witnesses, restoration);
    return { madeAt, tables, rows, hadLog, ...later };
  });
}

function unlockWithAny(
  wrapped: Uint8Array | undefined,
  options: RestoreOptions,
): Unlocked | undefined {
  if (!wrapped) return undefined;
  for (const text of keysAtHand(options)) {
    const key = new WorkspaceKey(text);
    const root = key.unwrap(ROOT_SLOT, wrapped);
    if (root) return { key, root };
  }
  return undefined;
}

async function unlockBackup(tx: Tx, options: RestoreOptions, name: string) {
  const wrapped = await readWrappedRoot(tx);
  const unlocked = unlockWithAny(wrapped, options);
  if (unlocked || !wrapped) return unlocked;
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
