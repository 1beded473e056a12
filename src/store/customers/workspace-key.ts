import { type KeyObject, randomBytes } from "node:crypto";
import { InputError } from "../../errors.js";
import type { Db, Store } from "../types.js";
import { decrypt, deriveKey, encrypt, KEY_BYTES } from "./cipher.js";
import { ensureKeyFile, keyPath, nextKeyPath, readKeyFile } from "./key-file.js";

const MIN_KEY_LENGTH = 16;
/** The root secret is wrapped like a customer's key, in a slot that no customer has. */
export const ROOT_SLOT = 0;

export interface KeySource {
  dataDir: string;
  /** The value of `RAPPORT_KEY`. Without it, the key is a file in `dataDir`. */
  key?: string;
}

/** Wraps every other key, and encrypts no data itself, so rotating it is quick. */
export class WorkspaceKey {
  private readonly key: KeyObject;

  constructor(text: string) {
    if (text.trim().length < MIN_KEY_LENGTH) {
      const problem = `The workspace key (RAPPORT_KEY) is shorter than ${MIN_KEY_LENGTH} characters.`;
      throw new InputError("weak_key", problem, {
        fix: "Use the workspace's own key, or for a new one the output of `openssl rand -base64 32`.",
      });
    }
    this.key = deriveKey(text.trim(), "key wrapping");
  }

  wrap(slot: number, secret: Uint8Array): Uint8Array {
    return encrypt(this.key, secret, Buffer.from(`slot ${slot}`));
  }

  unwrap(slot: number, wrapped: Uint8Array): Buffer | undefined {
    return decrypt(this.key, wrapped, Buffer.from(`slot ${slot}`));
  }
}

export interface Unlocked {
  key: WorkspaceKey;
  /** Random, and never changed: blind indexes and signing keys derive from it. */
  root: Buffer;
}

export async function readWrappedRoot(db: Db): Promise<Uint8Array | undefined> {
  return (await db.selectFrom("workspace_secret").select("wrapped").executeTakeFirst())?.wrapped;
}

/** Opens the root secret with the key that this process was given, or says why it cannot. */
export function unlock(wrappedRoot: Uint8Array, source: KeySource): Unlocked {
  const path = keyPath(source.dataDir);
  const given = source.key
    ? [source.key]
    : [readKeyFile(nextKeyPath(source.dataDir)) || undefined, readKeyFile(path)];
  const candidates = given.filter((text) => text !== undefined);
  if (candidates.length === 0) {
    throw new InputError("key_missing", `This data is encrypted, and there is no key at ${path}.`, {
      fix: "Set RAPPORT_KEY to the workspace's key, or put its key file back. Every machine that shares a database needs the same key.",
    });
  }
  for (const text of candidates) {
    const key = new WorkspaceKey(text);
    const root = key.unwrap(ROOT_SLOT, wrappedRoot);
    if (root) return { key, root };
  }
  const problem = `${source.key ? "RAPPORT_KEY" : path} is not the key that this data was encrypted with. Nothing was changed.`;
  throw new InputError("wrong_key", problem, {
    fix: `Set RAPPORT_KEY to the right key, or leave it unset to use ${path}.`,
  });
}

/** `undefined` for a database that no key has been bound to yet. */
export async function unlockDatabase(db: Db, source: KeySource): Promise<Unlocked | undefined> {
  const wrapped = await readWrappedRoot(db);
  return wrapped && unlock(wrapped, source);
}

/** The key that this workspace was given, or else the one in its key file, made now if need be. */
export function ownKey({ dataDir, key }: KeySource): WorkspaceKey {
  return new WorkspaceKey(key || ensureKeyFile(keyPath(dataDir)));
}

/** A new database is bound to the first key that opens it. */
export async function unlockOrBind(store: Store, source: KeySource): Promise<Unlocked> {
  const existing = await unlockDatabase(store.db, source);
  if (existing) return existing;
  const key = ownKey(source);
  const row = { id: ROOT_SLOT, wrapped: key.wrap(ROOT_SLOT, randomBytes(KEY_BYTES)) };
  await store.write((tx) =>
    tx
      .insertInto("workspace_secret")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return unlockOrBind(store, source);
}
