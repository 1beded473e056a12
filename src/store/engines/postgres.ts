import type { QueryResult } from "kysely";
import pg from "pg";
import type { Logger } from "../../runtime.js";
import { type Engine, type Session, storable } from "./engine.js";
import { describeServer, explainFailure } from "./postgres-failures.js";
import { postgresSignals } from "./postgres-signals.js";

/**
 * Writers take one lock, as on SQLite, so a feature's transactions mean the same on both. A node
 * that freezes while it holds the lock is cut off.
 */
const BEGIN_WRITE = `
  begin isolation level read committed;
  set local lock_timeout = '60s';
  set local idle_in_transaction_session_timeout = '25s';
  select pg_advisory_xact_lock(hashtext('rapport'), hashtext(current_schema()))`;

export async function openPostgres(url: string, log: Logger): Promise<Engine> {
  const server = describeServer(url);
  const config: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: "rapport",
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types: portableTypes(),
  };
  // Writing has a connection of its own, which readers cannot starve.
  const readers = createPool(config, 8);
  const writer = createPool(config, 1);

  async function run(on: pg.Pool | pg.PoolClient, sql: string, parameters: readonly unknown[]) {
    try {
      return resultOf(await on.query(sql, parameters.map(storable)));
    } catch (error) {
      throw explainFailure(error, server, parameters);
    }
  }

  async function begin(pool: pg.Pool, statements: string): Promise<Session> {
    const client = await pool.connect().catch((error: unknown) => {
      throw explainFailure(error, server, []);
    });
    let committed = false;
    const session: Session = {
      query: (sql, parameters) => run(client, sql, parameters),
      async exec(sql) {
        await run(client, sql, []);
      },
      async commit() {
        await run(client, "commit", []);
        committed = true;
      },
      async end() {
        const broken = committed ? undefined : await client.query("rollback").catch(() => true);
        client.release(broken === true);
      },
    };
    try {
      await session.exec(statements);
      return session;
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  return {
    dialect: "postgres",
    read: (sql, parameters) => run(readers, sql, parameters),
    beginRead: () => begin(readers, "begin isolation level repeatable read read only"),
    beginWrite: () => begin(writer, BEGIN_WRITE),
    ...postgresSignals(config, readers, log),
    scrub: () => rewriteKeys(readers),
    async close() {
      await Promise.all([readers.end(), writer.end()]);
    },
  };
}

function createPool(config: pg.ClientConfig, max: number): pg.Pool {
  const pool = new pg.Pool({ ...config, max, idleTimeoutMillis: 60_000 });
  // A lost connection is reported by the query that meets it, and replaced by the pool.
  const ignore = (): void => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

function portableTypes(): pg.TypeOverrides {
  const { INT8, NUMERIC, BYTEA } = pg.types.builtins;
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, Number);
  types.setTypeParser(NUMERIC, Number);
  // Copied out of Node's buffer pool, so that a Float32Array can be laid over it.
  types.setTypeParser(BYTEA, (hex: string) => new Uint8Array(Buffer.from(hex.slice(2), "hex")));
  return types;
}

function resultOf({ command, rowCount, rows }: pg.QueryResult): QueryResult<unknown> {
  const changes = ["INSERT", "UPDATE", "DELETE"].includes(command);
  return { rows: rows ?? [], numAffectedRows: changes ? BigInt(rowCount ?? 0) : undefined };
}

/** An update leaves the old row in the table's file; rewriting the table drops it. */
async function rewriteKeys(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    await client.query("set lock_timeout = '1s'");
    await client.query("vacuum full customer_keys");
    return true;
  } finally {
    client.release(true);
  }
}
