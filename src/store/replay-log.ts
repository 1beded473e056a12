import { messageOf } from "../errors.js";
import type { Runtime } from "../runtime.js";
import { logChanges } from "./customers/erasure-log.js";
import type { Store, Tx } from "./types.js";

/**
 * The changes that a restore must not undo, by kind. A feature adds its own:
 * `declare module "../store/replay-log.js" { interface Changes { "key.revoked": { id: string } } }`.
 * They are not sealed, so they hold ids and never a customer's words.
 */
export interface Changes {
  "backup.made": { madeAt: number };
  "backup.restored": { madeAt: number; withoutLog?: boolean };
}

export type Change<Kind extends keyof Changes = keyof Changes> = {
  [Each in Kind]: { kind: Each } & Changes[Each];
}[Kind];

/** Keeps changes in the database and in the erasure log, for a restore to make again. */
export interface ReplayLog {
  record(tx: Tx, change: Change): Promise<void>;
  /** After a restore, runs `apply` once on what happened since the backup, oldest first. */
  replay<T>(apply: (tx: Tx, changes: Change[]) => Promise<T>): Promise<T | undefined>;
}

export function createReplayLog(deps: {
  store: Store;
  dataDir: string;
  runtime: Runtime;
}): ReplayLog {
  const { store, dataDir, runtime } = deps;
  return {
    async record(tx, change) {
      const row = { id: runtime.id("change"), change: JSON.stringify(change) };
      await tx
        .insertInto("replay_log")
        .values({ ...row, pending: 0 })
        .execute();
      // Before the commit, so that no crash can leave a change that the file lacks.
      try {
        logChanges(dataDir, [row]);
      } catch (error) {
        runtime.log.warn({ error: messageOf(error) }, "change not written to the erasure log");
      }
    },

    async replay(apply) {
      const pending = store.db.selectFrom("replay_log").select("id").where("pending", "=", 1);
      if (!(await pending.limit(1).executeTakeFirst())) return undefined;
      return store.write(async (tx) => {
        const changes = await takePending(tx);
        // Another process that is starting may have been quicker.
        return changes.length > 0 ? apply(tx, changes) : undefined;
      });
    },
  };
}

async function takePending(tx: Tx): Promise<Change[]> {
  const pending = tx.selectFrom("replay_log").select("change").where("pending", "=", 1);
  const rows = await pending.orderBy("id").execute();
  await tx.updateTable("replay_log").set({ pending: 0 }).where("pending", "=", 1).execute();
  return rows.map(({ change }) => JSON.parse(change));
}
