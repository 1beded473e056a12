import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Db, Dialect } from "../types.js";

export type Query = (sql: string, parameters: readonly unknown[]) => Promise<QueryResult<unknown>>;

/** One connection, inside a transaction. */
export interface Session {
  query: Query;
  /** Statements without parameters or results, in one round trip. */
  exec(sql: string): Promise<void>;
  commit(): Promise<void>;
  /** Gives the connection back, rolling back what was not committed. Never throws. */
  end(): Promise<void>;
}

/** Called with the topics that another process signalled, or with none if some may be lost. */
export type Wake = (topics?: string[], text?: string) => void;

/** All that differs between the two databases. */
export interface Engine {
  dialect: Dialect;
  /** Sees committed data only, and never waits for a writer. */
  read: Query;
  beginRead(): Promise<Session>;
  /** Resolves once this process holds the database's one write lock. */
  beginWrite(): Promise<Session>;
  publish(session: Session, topics: string[]): Promise<void>;
  /** Only where servers on several machines can share the database. */
  broadcast?(topic: string, text: string): void;
  /** Only where the database's disk is this machine's. */
  requireRoom?(): Promise<void>;
  /** Returns the way to stop. */
  subscribe(wake: Wake): () => Promise<void>;
  scrub(): Promise<boolean>;
  close(): Promise<void>;
}

export class Connection implements DatabaseConnection {
  /** Set while the connection is in a transaction of its own. */
  session?: Session;

  constructor(private readonly query: Query) {}

  executeQuery<R>(compiled: { sql: string; parameters: readonly unknown[] }) {
    const query = this.session?.query ?? this.query;
    return query(compiled.sql, compiled.parameters) as Promise<QueryResult<R>>;
  }

  streamQuery(): never {
    throw new Error("Read large tables in pages: the store does not stream.");
  }
}

const nothing = async (): Promise<void> => {};

/** Kysely over our own connections. A transaction is a no-op unless `begin` is given. */
export function queryBuilder(
  dialect: Dialect,
  connect: () => Connection,
  begin?: () => Promise<Session>,
): Db {
  const end = async (connection: Connection): Promise<void> => connection.session?.end();
  const driver: Driver = {
    init: nothing,
    destroy: nothing,
    acquireConnection: async () => connect(),
    releaseConnection: nothing,
    beginTransaction: async (connection: Connection) => {
      connection.session = await begin?.();
    },
    commitTransaction: end,
    rollbackTransaction: end,
  };
  const sqlite = dialect === "sqlite";
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => (sqlite ? new SqliteAdapter() : new PostgresAdapter()),
      createQueryCompiler: () => (sqlite ? new SqliteQueryCompiler() : new PostgresQueryCompiler()),
      createIntrospector: (db) =>
        sqlite ? new SqliteIntrospector(db) : new PostgresIntrospector(db),
    },
  });
}

/** PostgreSQL's text cannot hold NUL, which documents and requests sometimes do. */
export function storable(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

/** On PostgreSQL every listening process shares this advisory lock, so a restore can see them. */
export const IN_USE_LOCK = "hashtext('rapport in use'), hashtext(current_schema())";
