import type { Runtime } from "../runtime.js";
import { storeOn } from "./connect.js";
import { appliedMigrations, migrate, pendingMigrations } from "./migrate.js";
import type { Migration, Store } from "./types.js";

export interface MemoryStore extends Store {
  /** All that it holds, from which it can be opened again. */
  image(): Uint8Array;
}

/** Copying an empty database is much quicker than migrating one. */
const emptyImages = new WeakMap<Migration[], Uint8Array>();

/** A database in this process's memory: empty, or as an earlier one's `image` has it. */
export async function openMemoryStore(
  { migrations, runtime }: { migrations: Migration[]; runtime: Runtime },
  image?: Uint8Array,
): Promise<MemoryStore> {
  const { openSqliteInMemory } = await import("./engines/sqlite-memory.js");
  const engine = openSqliteInMemory(image ?? emptyImages.get(migrations));
  const store = storeOn(engine, runtime.log);
  if (pendingMigrations(migrations, await appliedMigrations(store.db, "sqlite")).length > 0) {
    await store.write((tx) => migrate(tx, "sqlite", migrations, runtime.now()));
    if (!image) emptyImages.set(migrations, engine.image());
  }
  return { ...store, image: engine.image };
}
