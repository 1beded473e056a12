import { inTurn } from "../pacing.js";
import type { Store } from "../store/types.js";
import { Catalog, VectorCopy, type VectorSource } from "./catalog.js";
import { pgvectorSource } from "./pgvector.js";
import { currentVersion } from "./tables.js";

export interface Snapshot {
  catalog: Catalog;
  vectors?: VectorSource;
}

/** Gives this process's indexes, brought up to what any process has committed. */
export function followIndexes(store: Store): (model: string | undefined) => Promise<Snapshot> {
  const oneAtATime = inTurn();
  let catalog = new Catalog();
  let copy: VectorCopy | undefined;
  let latest: (Snapshot & { model: string | undefined; version: number }) | undefined;

  async function vectorsOf(model: string): Promise<VectorSource> {
    const inDatabase = await pgvectorSource(store, model, catalog.passages.size);
    if (inDatabase) {
      copy = undefined;
      return inDatabase;
    }
    if (copy?.model !== model) copy = new VectorCopy(model);
    await copy.follow(store.db, catalog.version);
    return copy;
  }

  const fresh = (model: string | undefined, version: number): Snapshot | undefined =>
    latest && latest.model === model && latest.version >= version ? latest : undefined;

  async function catchUp(model: string | undefined): Promise<Snapshot> {
    const version = await currentVersion(store.db);
    if (catalog.isWorn) [catalog, copy] = [new Catalog(), undefined];
    if (catalog.version < version) await catalog.follow(store.db, version);
    latest = { catalog, vectors: model ? await vectorsOf(model) : undefined, model, version };
    return latest;
  }

  return async (model) => {
    const version = await currentVersion(store.db);
    return fresh(model, version) ?? oneAtATime(async () => fresh(model, version) ?? catchUp(model));
  };
}
