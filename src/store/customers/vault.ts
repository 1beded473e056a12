import { createHmac, createSecretKey, randomBytes } from "node:crypto";
import { ServiceError } from "../../errors.js";
import type { Db, Store, Tx } from "../types.js";
import { deriveKey, KEY_BYTES, WRAPPED_KEY_BYTES } from "./cipher.js";
import { Keyring } from "./keyring.js";
import {
  type KeySource,
  ROOT_SLOT,
  readWrappedRoot,
  unlock,
  unlockOrBind,
} from "./workspace-key.js";

export interface WrappedKey {
  slot: number;
  wrapped: Uint8Array;
}

export interface Vault {
  secret(purpose: string): Uint8Array;
  /** Finds a value again without storing it. */
  blindIndex(field: string, value: string): string;
  /** Makes and stores a key. The caller records its owner. */
  createKey(tx: Tx, customerId: string): Promise<{ slot: number; keyring: Keyring }>;
  /** The one keyring that this process has for the customer, holding at least these keys. */
  keyring(customerId: string, keys: WrappedKey[]): Promise<Keyring>;
  /** The keyrings that something in this process may still be holding. */
  inUse(): Keyring[];
}

export async function openVault(store: Store, source: KeySource): Promise<Vault> {
  const unlocked = await unlockOrBind(store, source);
  const indexKey = deriveKey(unlocked.root, "blind index");
  let workspaceKey = unlocked.key;
  // Held weakly: keys stay unwrapped for as long as their customer is in use, and no longer.
  const keyrings = new Map<string, WeakRef<Keyring>>();
  const collected = new FinalizationRegistry<string>((id) => {
    if (!keyrings.get(id)?.deref()) keyrings.delete(id);
  });

  /** Follows a rotation by another process, or refuses if this one was not given the new key. */
  async function refreshWorkspaceKey(db: Db): Promise<void> {
    const wrapped = await readWrappedRoot(db);
    if (!wrapped || workspaceKey.unwrap(ROOT_SLOT, wrapped)) return;
    try {
      workspaceKey = unlock(wrapped, source).key;
    } catch (cause) {
      throw new ServiceError("key_rotated", "The workspace key has been changed.", {
        fix: "Restart this process with the new RAPPORT_KEY.",
        retryable: true,
        cause,
      });
    }
  }

  async function unwrap({ slot, wrapped }: WrappedKey): Promise<Buffer> {
    const known = workspaceKey.unwrap(slot, wrapped);
    if (known) return known;
    await refreshWorkspaceKey(store.db);
    const key = workspaceKey.unwrap(slot, wrapped);
    if (key) return key;
    throw new ServiceError("unreadable_record", "A customer's key is damaged.", {
      fix: "Put a backup in its place with `rapport restore`.",
    });
  }

  function keyringOf(customerId: string): Keyring {
    const held = keyrings.get(customerId)?.deref();
    if (held) return held;
    const keyring = new Keyring(customerId);
    keyrings.set(customerId, new WeakRef(keyring));
    collected.register(keyring, customerId);
    return keyring;
  }

  return {
    secret: (purpose) => deriveKey(unlocked.root, `secret ${purpose}`).export(),
    blindIndex: (field, value) =>
      createHmac("sha256", indexKey)
        .update(JSON.stringify([field, value]))
        .digest("base64url"),
    async createKey(tx, customerId) {
      await refreshWorkspaceKey(tx);
      const last = tx.selectFrom("customer_keys").select("slot").orderBy("slot", "desc").limit(1);
      const slot = ((await last.executeTakeFirst())?.slot ?? ROOT_SLOT) + 1;
      const key = randomBytes(KEY_BYTES);
      const wrapped = workspaceKey.wrap(slot, key);
      await tx.insertInto("customer_keys").values({ slot, wrapped }).execute();
      const keyring = keyringOf(customerId);
      keyring.add(slot, createSecretKey(key));
      return { slot, keyring };
    },
    async keyring(customerId, keys) {
      const keyring = keyringOf(customerId);
      for (const key of keys) {
        if (!keyring.has(key.slot)) keyring.add(key.slot, createSecretKey(await unwrap(key)));
      }
      return keyring;
    },
    inUse: () => [...keyrings.values()].flatMap((held) => held.deref() ?? []),
  };
}

/** Returns how many keys the customer had. */
export async function destroyKeys(tx: Tx, customerId: string): Promise<number> {
  const slots = tx.selectFrom("key_owners").select("slot").where("customer_id", "=", customerId);
  const { numUpdatedRows } = await tx
    .updateTable("customer_keys")
    .set({ wrapped: new Uint8Array(WRAPPED_KEY_BYTES) })
    .where("slot", "in", slots)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
