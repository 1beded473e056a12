import { ConflictError, InputError } from "../../errors.js";
import type { OnProgress } from "../../runtime.js";
import { sqlitePath, withStore } from "../connect.js";
import { unlockDatabase } from "../customers/workspace-key.js";
import { appliedMigrations } from "../migrate.js";
import type { StoreOptions } from "../options.js";
import { copyInto, type Totals } from "./copy.js";
import { requireSqliteUnused, withExistingStore } from "./places.js";
import { checkKeys } from "./wrapped-keys.js";

/** Copies a SQLite workspace to an empty PostgreSQL database. The SQLite file stays as it is. */
export async function moveToPostgres(
  options: StoreOptions & { onProgress?: OnProgress },
  url: string,
): Promise<Totals> {
  const { dataDir, runtime } = options;
  if (options.url && options.url !== url) {
    throw new InputError(
      "already_on_postgres",
      "This workspace already has another `database.url`.",
      {
        fix: "Between two PostgreSQL servers, use `rapport backup` and `rapport restore`.",
      },
    );
  }
  requireSqliteUnused(sqlitePath(dataDir));
  return withExistingStore({ ...options, url: undefined }, async (source) => {
    const unlocked = await unlockDatabase(source.db, options);
    return withStore({ url }, runtime.log, (target) =>
      target.write(async (tx) => {
        if ((await appliedMigrations(tx, "postgres")).length > 0) throw notEmpty();
        const totals = await copyInto(tx, source, { ...options, now: runtime.now() });
        if (unlocked) await checkKeys(tx, unlocked.key);
        return totals;
      }),
    );
  });
}

function notEmpty(): ConflictError {
  return new ConflictError(
    "database_not_empty",
    "That database already holds a Rapport workspace.",
    {
      fix: "Name an empty one. To replace what it holds, use `rapport backup` and `rapport restore`.",
    },
  );
}
