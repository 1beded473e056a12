import { prepared } from "./prepared.js";
import type { Db, Tx } from "./types.js";

const selectVersion = prepared((db, { name }: { name: string }) =>
  db.selectFrom("versions").select("version").where("name", "=", name),
);

/** A cache keeps the version that it was built from, and compares it with this. Starts at 0. */
export async function readVersion(db: Db, name: string): Promise<number> {
  const [row] = await selectVersion(db, { name });
  return row?.version ?? 0;
}

/** Marks every process's cache of `name` as stale, and returns the new version. */
export async function bumpVersion(tx: Tx, name: string): Promise<number> {
  const { version } = await tx
    .insertInto("versions")
    .values({ name, version: 1 })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet((eb) => ({ version: eb("versions.version", "+", 1) })),
    )
    .returning("version")
    .executeTakeFirstOrThrow();
  return version;
}
