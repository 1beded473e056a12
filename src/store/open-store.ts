import { connect, locationOf } from "./connect.js";
import { appliedMigrations, migrate, pendingMigrations } from "./migrate.js";
import type { StoreOptions } from "./options.js";
import type { Store } from "./types.js";

/** Opens the database, creating it, or backing it up and bringing it up to date. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { migrations, runtime } = options;
  const store = await connect(locationOf(options), runtime.log);
  try {
    const applied = await appliedMigrations(store.db, store.dialect);
    if (pendingMigrations(migrations, applied).length === 0) return store;
    if (applied.length > 0) {
      const { backUpBeforeUpgrade } = await import("./maintenance/backup.js");
      await backUpBeforeUpgrade(store, options);
    }
    await store.write((tx) => migrate(tx, store.dialect, migrations, runtime.now()));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
