import type { Runtime } from "../../runtime.js";
import { CustomerErasedError } from "../errors.js";
import type { Customers, Store } from "../types.js";
import { createDirectory } from "./directory.js";
import type { Erasure } from "./erasure-log.js";
import { createLifecycle } from "./lifecycle.js";
import { openVault } from "./vault.js";
import type { KeySource } from "./workspace-key.js";

/**
 * Refuses, and changes nothing, if the key is not the one that the database was bound to. With no
 * `dataDir`, no file is read or written.
 */
export async function openCustomers(
  deps: (KeySource | { key: string }) & { store: Store; runtime: Runtime },
): Promise<Customers> {
  const vault = await openVault(deps.store, { dataDir: "", ...deps });
  const directory = createDirectory({ ...deps, vault });
  const lifecycle = createLifecycle({ ...deps, vault, directory });

  async function apply({ subject, message_ids }: Erasure): Promise<void> {
    const customer = await directory.require(subject);
    if (message_ids === null) await lifecycle.erase(customer);
    else await lifecycle.forget(customer, JSON.parse(message_ids));
  }

  async function resumeErasures(): Promise<void> {
    const { store } = deps;
    const pending = store.db.selectFrom("pending_erasures").selectAll().orderBy("id");
    for (const erasure of await pending.execute()) {
      await apply(erasure).catch((error) => {
        // They came after the backup, or another process that is starting was quicker.
        if (!(error instanceof CustomerErasedError)) throw error;
      });
      await store.write(async (tx) => {
        await tx.deleteFrom("pending_erasures").where("id", "=", erasure.id).execute();
        await tx
          .insertInto("erasures")
          .values(erasure)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      });
    }
  }

  return { ...directory, ...lifecycle, resumeErasures, secret: vault.secret };
}
