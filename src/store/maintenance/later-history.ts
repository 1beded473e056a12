import { batchesOf } from "../../batches.js";
import { InputError } from "../../errors.js";
import { tableNames } from "../catalog.js";
import { erasureLogPath, type History, readErasureLog } from "../customers/erasure-log.js";
import { readWrappedRoot } from "../customers/workspace-key.js";
import type { StoreOptions } from "../options.js";
import type { Change } from "../replay-log.js";
import type { Db, Dialect, Tx } from "../types.js";
import { withPresentData } from "./replace.js";

const ROWS_A_STATEMENT = 200;

/** The two places that can say what happened after a backup. */
export interface Witnesses {
  log: History;
  /** The database that is about to be replaced, if it can be read. */
  present?: History & { wrappedRoot?: Uint8Array };
}

export async function readWitnesses(options: StoreOptions): Promise<Witnesses> {
  const present = await withPresentData(options, async ({ db, dialect }) => ({
    erasures: await db
      .selectFrom("erasures")
      .selectAll()
      .unionAll(db.selectFrom("pending_erasures").selectAll())
      .execute(),
    changes: (await changesIn(db, dialect)) ?? [],
    wrappedRoot: await readWrappedRoot(db),
  }));
  return { log: readErasureLog(options.dataDir), present };
}

/** `undefined` for the data of 0.1.0, which recorded erasures only. */
export async function changesIn(db: Db, dialect: Dialect) {
  if (!(await tableNames(db, dialect)).includes("replay_log")) return undefined;
  return db.selectFrom("replay_log").select(["id", "change"]).execute();
}

export interface BackupFacts {
  madeAt: number;
  changes: History["changes"] | undefined;
  isPresentWorkspace: boolean;
}

/**
 * That a log or a database is there proves nothing, since a new machine soon has both. The log
 * must have seen the backup being made, or the database must have run on from it unbroken.
 */
export function coversTimeSince({ log, present }: Witnesses, backup: BackupFacts): boolean {
  const sawBackup = parsed(log.changes).some(
    (change) => change.kind === "backup.made" && change.madeAt === backup.madeAt,
  );
  if (sawBackup || (!backup.changes && log.erasures.length > 0)) return true;
  const since = parsed(without(present?.changes ?? [], backup.changes ?? []));
  return backup.isPresentWorkspace && !since.some(({ kind }) => kind === "backup.restored");
}

export function noErasureLog({ dataDir }: StoreOptions): InputError {
  const problem =
    "No erasure log here covers the time since this backup, so Rapport cannot tell what has " +
    "happened since. Restoring would bring back erased customers, revoked keys, removed people " +
    "and deleted documents, publish documents that were made staff-only, and forget payments " +
    "that were made. Nothing was changed.";
  return new InputError("no_erasure_log", problem, {
    fix: `Copy .rapport/erasures.jsonl from the old machine to ${erasureLogPath(dataDir)}. If it is lost, add --without-log, and redo those changes yourself before you start a server.`,
  });
}

/** Puts in the restored copy what it lacks, to be applied when the workspace next opens. */
export async function queueLaterHistory(
  tx: Tx,
  { log, present }: Witnesses,
  { id, ...restoration }: { id: string; madeAt: number; withoutLog: boolean },
): Promise<{ laterErasures: number }> {
  const erasures = without(
    [...log.erasures, ...(present?.erasures ?? [])],
    await tx.selectFrom("erasures").select("id").execute(),
  );
  for (const batch of batchesOf(erasures, ROWS_A_STATEMENT)) {
    const insert = tx.insertInto("pending_erasures").values(batch);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }

  const restored: Change = { kind: "backup.restored", ...restoration };
  const changes = without(
    [...log.changes, ...(present?.changes ?? [])],
    await tx.selectFrom("replay_log").select("id").execute(),
  );
  changes.push({ id, change: JSON.stringify(restored) });
  for (const batch of batchesOf(changes, ROWS_A_STATEMENT)) {
    const rows = batch.map((row) => ({ ...row, pending: 1 }));
    await tx.insertInto("replay_log").values(rows).execute();
  }
  return { laterErasures: erasures.length };
}

const parsed = (rows: History["changes"]): Change[] => rows.map(({ change }) => JSON.parse(change));

/** Each row once, and none that `known` has. */
function without<Row extends { id: string }>(rows: Row[], known: { id: string }[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const { id } of known) byId.delete(id);
  return [...byId.values()];
}
