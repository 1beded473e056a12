import type { Runtime } from "../../runtime.js";
import type { Customers, Store } from "../types.js";
import { createDirectory } from "./directory.js";
import { createLifecycle } from "./lifecycle.js";
import { openVault } from "./vault.js";
import type { KeySource } from "./workspace-key.js";

/** Refuses, and changes nothing, if the key is not the one that the database was bound to. */
export async function openCustomers(
  deps: KeySource & { store: Store; runtime: Runtime },
): Promise<Customers> {
  const vault = await openVault(deps.store, deps);
  const directory = createDirectory({ ...deps, vault });
  return { ...directory, ...createLifecycle({ ...deps, vault, directory }), secret: vault.secret };
}
