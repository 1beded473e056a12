import type { Change } from "../store/index.js";
import type { Tx } from "../store/types.js";

declare module "../store/replay-log.js" {
  interface Changes {
    "key.revoked": { id: string };
    "person.removed": { id: string };
    "person.demoted": { id: string };
    "password.changed": { id: string };
  }
}

export interface AccessReplayed {
  keysRevoked: number;
  peopleRemoved: number;
  peopleDemoted: number;
  passwordsCleared: number;
  sessionsEnded: number;
}

/** Takes away again what was taken away since the backup. Nothing that was granted is replayed. */
export async function replayAccess(tx: Tx, changes: Change[]): Promise<AccessReplayed> {
  const sessions = await tx.deleteFrom("sign_ins").returning("kind").execute();
  const done = {
    keysRevoked: 0,
    peopleRemoved: 0,
    peopleDemoted: 0,
    passwordsCleared: 0,
    sessionsEnded: sessions.length,
  };
  for (const change of changes) {
    if (change.kind === "key.revoked") {
      done.keysRevoked += await deleteRow(tx, "api_keys", change.id);
    } else if (change.kind === "person.removed") {
      done.peopleRemoved += await deleteRow(tx, "people", change.id);
    } else if (change.kind === "person.demoted") {
      done.peopleDemoted += await demote(tx, change.id);
    } else if (change.kind === "password.changed") {
      done.passwordsCleared += await clearPassword(tx, change.id);
    }
  }
  return done;
}

async function deleteRow(tx: Tx, table: "api_keys" | "people", id: string): Promise<number> {
  const { numDeletedRows } = await tx.deleteFrom(table).where("id", "=", id).executeTakeFirst();
  return Number(numDeletedRows);
}

async function demote(tx: Tx, id: string): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable("people")
    .set({ role: "operator" })
    .where((eb) => eb.and({ id, role: "admin" }))
    .executeTakeFirst();
  return Number(numUpdatedRows);
}

/** The old password may be one that leaked, and no log holds the new one. They come in by a link. */
async function clearPassword(tx: Tx, id: string): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable("people")
    .set({ password_hash: null })
    .where("id", "=", id)
    .where("password_hash", "is not", null)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}
