import Database from "better-sqlite3";
import type { QueryResult } from "kysely";
import { LRUCache } from "lru-cache";
import { ServiceError } from "../../errors.js";
import { databaseBusy, diskFull, MissingParentError, storeClosed } from "../errors.js";

type Row = Record<string, unknown>;

interface Prepared {
  statement: Database.Statement<unknown[], Row>;
  /** The result's columns that may hold bytes. */
  byteColumns: string[];
}

/** One SQLite connection with a statement cache, whose failures say what to do. */
export class SqliteConnection {
  readonly raw: Database.Database;
  private readonly cache = new LRUCache<string, Prepared>({ max: 500 });

  /**
   * `waitMs` blocks the event loop, so only readers, which hardly ever wait, are given any.
   * With an `image`, the database is a copy of it in memory.
   */
  constructor(
    private readonly path: string,
    waitMs: number,
    image?: Uint8Array,
  ) {
    try {
      this.raw = new Database(image ? Buffer.from(image) : path, { timeout: waitMs });
    } catch (error) {
      throw explain(error, path, []);
    }
  }

  query(sql: string, parameters: readonly unknown[] = []): QueryResult<Row> {
    return this.attempt(parameters, () => {
      const { statement, byteColumns } = this.prepare(sql);
      if (statement.reader) return { rows: withPlainBytes(statement.all(parameters), byteColumns) };
      const { changes, lastInsertRowid } = statement.run(parameters);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    });
  }

  exec(sql: string): void {
    this.attempt([], () => this.raw.exec(sql));
  }

  private attempt<T>(parameters: readonly unknown[], work: () => T): T {
    if (!this.raw.open) throw storeClosed();
    try {
      return work();
    } catch (error) {
      throw explain(error, this.path, parameters);
    }
  }

  private prepare(sql: string): Prepared {
    const cached = this.cache.get(sql);
    if (cached) return cached;
    const statement = this.raw.prepare<unknown[], Row>(sql);
    const columns = statement.reader ? statement.columns() : [];
    const byteColumns = columns
      .filter(({ type }) => !type || /blob/i.test(type))
      .map(({ name }) => name);
    const prepared = { statement, byteColumns };
    this.cache.set(sql, prepared);
    return prepared;
  }
}

/** A Buffer's `slice` and `toJSON` differ from a Uint8Array's, which is what the types promise. */
function withPlainBytes(rows: Row[], columns: string[]): Row[] {
  for (const column of columns) {
    for (const row of rows) {
      const value = row[column];
      if (!Buffer.isBuffer(value)) continue;
      row[column] = new Uint8Array(value.buffer, value.byteOffset, value.length);
    }
  }
  return rows;
}

function explain(cause: unknown, path: string, parameters: readonly unknown[]): unknown {
  if (!(cause instanceof Database.SqliteError)) return cause;
  const { code, message } = cause;
  if (code === "SQLITE_CONSTRAINT_FOREIGNKEY") return new MissingParentError(cause, parameters);
  if (code === "SQLITE_FULL") return diskFull(cause);
  if (code.startsWith("SQLITE_BUSY")) return databaseBusy(cause);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return new ServiceError("database_damaged", `${path} is damaged (${message}).`, {
      fix: "Put a backup in its place with `rapport restore`.",
      cause,
    });
  }
  if (/^SQLITE_(IOERR|CANTOPEN|READONLY|PERM)/.test(code)) {
    return new ServiceError("database_unavailable", `Cannot use ${path} (${message}).`, {
      fix: "Check the disk's free space and the folder's permissions.",
      retryable: true,
      cause,
    });
  }
  return cause;
}
