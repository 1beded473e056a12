import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ServiceError } from "../../errors.js";
import { diskFull } from "../errors.js";
import type { Engine, Session } from "./engine.js";
import { SqliteConnection } from "./sqlite-connection.js";
import { commitLarge } from "./sqlite-large-commit.js";
import { sqliteSignals } from "./sqlite-signals.js";

const LOCK_WAIT_MS = 60_000;
const LARGE_WRITE_ROWS = 2_000;
/** What has not spilled from the cache to the log, a commit must write and sync at once. */
const WRITER_CACHE_KB = 4_000;
/** Less than this, and a turn with a long message or a picture cannot be saved. */
const LEAST_FREE_BYTES = 1024 * 1024;
const SCRUB_WAIT_MS = 5_000;

/** One connection writes and another reads, so a read neither waits nor sees an open write. */
export async function openSqlite(path: string): Promise<Engine> {
  createPrivately(path);
  const writer = await openWriter(path);
  const reader = openReader(path);
  return {
    dialect: "sqlite",
    read: async (sql, parameters) => reader.query(sql, parameters),
    async beginRead() {
      const own = openReader(path);
      own.exec("begin");
      return sessionOn(own, () => own.raw.close());
    },
    async beginWrite() {
      await whenUnlocked(() => writer.query("begin immediate"));
      return writingSession(writer, path);
    },
    ...sqliteSignals(reader),
    async requireRoom() {
      const { bavail, bsize } = await statfs(path);
      if (bavail * bsize < LEAST_FREE_BYTES) throw diskFull(undefined);
    },
    scrub: () => emptyLog(path),
    async close() {
      reader.raw.close();
      writer.raw.close();
    },
  };
}

function createPrivately(path: string): void {
  // Closing a descriptor of an open database would drop this process's locks on it.
  if (existsSync(path)) return;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, "a", 0o600));
  } catch (cause) {
    throw new ServiceError("database_unavailable", `Cannot create ${path}: ${messageOf(cause)}.`, {
      fix: "Check the disk's free space and the folder's permissions.",
      cause,
    });
  }
}

async function openWriter(path: string): Promise<SqliteConnection> {
  const writer = new SqliteConnection(path, 0);
  try {
    await whenUnlocked(() =>
      writer.exec(`
        pragma secure_delete = on;
        pragma journal_mode = wal;
        pragma synchronous = full;
        pragma fullfsync = on;
        pragma cache_size = -${WRITER_CACHE_KB};
        pragma foreign_keys = on;
        pragma temp_store = memory;`),
    );
    return writer;
  } catch (error) {
    writer.raw.close();
    throw error;
  }
}

function openReader(path: string): SqliteConnection {
  const reader = new SqliteConnection(path, 2_000);
  // Not memory-mapped: SQLite would map the file anew after every commit.
  reader.exec("pragma query_only = on");
  return reader;
}

export function sessionOn(connection: SqliteConnection, end: () => unknown): Session {
  // After some failures, a full disk among them, SQLite rolls the whole transaction back itself.
  const open = (): SqliteConnection => {
    if (connection.raw.inTransaction) return connection;
    throw new ServiceError("database_unavailable", "The database gave up the transaction.", {
      fix: "Check the disk's free space.",
      retryable: true,
    });
  };
  return {
    query: async (sql, parameters) => open().query(sql, parameters),
    exec: async (sql) => open().exec(sql),
    commit: async () => open().exec("commit"),
    end: async () => void end(),
  };
}

function writingSession(writer: SqliteConnection, path: string): Session {
  const session = sessionOn(writer, () => writer.raw.inTransaction && writer.exec("rollback"));
  let rows = 0;
  return {
    ...session,
    async query(sql, parameters) {
      const result = await session.query(sql, parameters);
      rows += Number(result.numAffectedRows ?? 0);
      return result;
    },
    commit() {
      const isLarge = rows >= LARGE_WRITE_ROWS && writer.raw.inTransaction;
      return isLarge ? commitLarge(writer, path) : session.commit();
    },
  };
}

/** SQLite's own waiting would block the event loop. */
async function whenUnlocked(attempt: () => unknown): Promise<void> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (let tries = 1; ; tries++) {
    try {
      attempt();
      return;
    } catch (error) {
      const busy = error instanceof ServiceError && error.code === "database_busy";
      if (!busy || performance.now() > deadline) throw error;
    }
    await sleep(Math.random() * Math.min(tries, 10));
  }
}

/** The write-ahead log keeps earlier versions of pages until it is truncated. */
async function emptyLog(path: string): Promise<boolean> {
  const connection = new SqliteConnection(path, 0);
  const deadline = performance.now() + SCRUB_WAIT_MS;
  try {
    while (connection.query("pragma wal_checkpoint(truncate)").rows[0]?.busy !== 0) {
      if (performance.now() > deadline) return false;
      await sleep(Math.random() * 10);
    }
    return true;
  } finally {
    connection.raw.close();
  }
}
