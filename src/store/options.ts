import type { Runtime } from "../runtime.js";
import type { Migration } from "./types.js";

export interface StoreOptions {
  /** The workspace's `.rapport` folder. */
  dataDir: string;
  /** A PostgreSQL address. Without one, the database is a SQLite file in `dataDir`. */
  url?: string;
  /** The value of `RAPPORT_KEY`, checked before an upgrade changes anything. */
  key?: string;
  migrations: Migration[];
  runtime: Runtime;
}
