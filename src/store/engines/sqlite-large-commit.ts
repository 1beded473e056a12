import { once } from "node:events";
import { open } from "node:fs/promises";
import { startThread } from "../../threads.js";
import type { SqliteConnection } from "./sqlite-connection.js";

/**
 * A commit syncs the log and copies it into the database, and for a large document that would stop
 * the event loop for a third of a second. So other threads do both. If they fail, SQLite still will.
 */
export async function commitLarge(writer: SqliteConnection, path: string): Promise<void> {
  await syncLog(path).catch(() => {});
  const pages = writer.raw.pragma("wal_autocheckpoint", { simple: true });
  writer.exec("pragma wal_autocheckpoint = 0");
  try {
    writer.exec("commit");
  } finally {
    writer.exec(`pragma wal_autocheckpoint = ${pages}`);
  }
  const entry = new URL("./sqlite-checkpoint-worker.js", import.meta.url);
  await once(startThread(entry, { workerData: path }), "exit").catch(() => {});
}

async function syncLog(path: string): Promise<void> {
  const log = await open(`${path}-wal`, "r+");
  await log.sync().finally(() => log.close());
}
