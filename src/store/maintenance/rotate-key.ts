import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.js";
import { generateKey, keyPath, nextKeyPath, readKeyFile } from "../customers/key-file.js";
import {
  ROOT_SLOT,
  readWrappedRoot,
  unlockDatabase,
  WorkspaceKey,
} from "../customers/workspace-key.js";
import { renameDurably, syncFolder, writeDurably } from "../durable-files.js";
import type { StoreOptions } from "../options.js";
import type { Store, Tx } from "../types.js";
import { noData, stamp, withExistingStore } from "./places.js";
import { rewrapKeys } from "./wrapped-keys.js";

export interface Rotation {
  customerKeys: number;
  /** Where the old key now is, if it was a file. Earlier backups still need it. */
  retiredKeyFile?: string;
}

const retiredFolder = (dataDir: string): string => join(dataDir, "retired-keys");

export function retiredKeys(dataDir: string): string[] {
  const folder = retiredFolder(dataDir);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => readKeyFile(join(folder, name)) || []);
}

/** Wraps every key with a new workspace key. Customers' data is not touched, so it is quick. */
export function rotateKey(options: StoreOptions, newKey?: string): Promise<Rotation> {
  return withExistingStore(options, async (store) => {
    const rotation = options.key
      ? await rotateGivenKey(store, options, newKey)
      : await rotateKeyFile(store, options, newKey);
    await store.scrub();
    return rotation;
  });
}

async function rewrap(tx: Tx, options: StoreOptions, newKey: string, beforehand?: () => void) {
  const next = new WorkspaceKey(newKey);
  const current = await unlockDatabase(tx, options);
  if (!current) throw noData(options);
  if (next.unwrap(ROOT_SLOT, current.key.wrap(ROOT_SLOT, current.root))) {
    throw new InputError("same_key", "RAPPORT_NEW_KEY is the key that is already in use.");
  }
  beforehand?.();
  return rewrapKeys(tx, current, next);
}

async function rotateGivenKey(
  store: Store,
  options: StoreOptions,
  newKey?: string,
): Promise<Rotation> {
  if (!newKey) {
    throw new InputError(
      "new_key_missing",
      "The key comes from RAPPORT_KEY, so Rapport cannot choose the next one.",
      {
        fix: "Put a new key in RAPPORT_NEW_KEY, such as the output of `openssl rand -base64 32`.",
      },
    );
  }
  return { customerKeys: await store.write((tx) => rewrap(tx, options, newKey)) };
}

/** The new key is on disk before the database depends on it, and the old one is never lost. */
async function rotateKeyFile(
  store: Store,
  options: StoreOptions,
  newKey = generateKey(),
): Promise<Rotation> {
  const { dataDir, runtime } = options;
  const retiredKeyFile = join(retiredFolder(dataDir), `${stamp(runtime)}.key`);
  const saveKeys = (): void => {
    mkdirSync(retiredFolder(dataDir), { recursive: true, mode: 0o700 });
    writeDurably(retiredKeyFile, `${readKeyFile(keyPath(dataDir))}\n`);
    writeDurably(nextKeyPath(dataDir), `${newKey}\n`);
    syncFolder(dataDir);
  };
  const customerKeys = await store.write(async (tx) => {
    await adoptNextKey(tx, dataDir);
    return rewrap(tx, options, newKey, saveKeys);
  });
  await store.write((tx) => adoptNextKey(tx, dataDir));
  return { customerKeys, retiredKeyFile };
}

/** Under the write lock, so it also completes a rotation that a crash cut short. */
async function adoptNextKey(tx: Tx, dataDir: string): Promise<void> {
  const next = readKeyFile(nextKeyPath(dataDir));
  const wrapped = await readWrappedRoot(tx);
  if (!next || !wrapped || !new WorkspaceKey(next).unwrap(ROOT_SLOT, wrapped)) return;
  renameDurably(nextKeyPath(dataDir), keyPath(dataDir));
}
