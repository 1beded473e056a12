import type { Client, QueryArrayConfig } from "pg";
import { InputError, messageOf, RapportError, ServiceError } from "../../errors.js";
import { MOST_ROWS, notReadOnly, rowsOf, tooSlow } from "./rows.js";
import type { Query, Rows } from "./types.js";

const CANCELLED = "57014";
const READING = /^(?:\s|\(|--.*\n|\/\*[^*]*\*\/)*(?:select|with|values|table)\b/i;

/** These roles reach the server's files and programs, which no read-only transaction prevents. */
const IS_PRIVILEGED = `
  select 1 from pg_roles
  where pg_has_role(session_user, oid, 'member') and (rolsuper or rolname in
    ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program'))`;

const DESCRIBE = `
  select format('%s(%s)', format('%I.%I', table_schema, table_name)::regclass,
    string_agg(format('%I %s', column_name, data_type), ', ' order by ordinal_position))
  from information_schema.columns
  where table_schema not in ('pg_catalog', 'information_schema')
    and has_schema_privilege(table_schema, 'usage')
  group by table_schema, table_name order by 1`;

export async function queryPostgres(query: Query, signal: AbortSignal): Promise<Rows> {
  const { default: pg } = await import("pg");
  const client = new pg.Client({
    connectionString: query.source,
    connectionTimeoutMillis: 10_000,
    // As the server writes them, so that no date moves to another day and no digit is lost.
    types: { getTypeParser: () => String },
  });
  // A lost connection also fails the query, which is where it is reported.
  client.on("error", () => {});
  signal.addEventListener("abort", () => void client.end());
  try {
    await client.connect().catch((cause) => {
      const problem = `The database did not accept a connection (${messageOf(cause)}).`;
      throw new ServiceError("database_unavailable", problem, { retryable: true, cause });
    });
    return await select(client, query);
  } catch (error) {
    if (error instanceof RapportError) throw error;
    if ((error as { code?: string }).code === CANCELLED) throw tooSlow(query.seconds);
    throw new InputError("sql_error", messageOf(error));
  } finally {
    // Never committed.
    await client.end();
  }
}

async function select(client: Client, { sql = DESCRIBE, seconds }: Query): Promise<Rows> {
  await client.query(`begin read only; set local statement_timeout = ${Math.ceil(seconds * 1000)}`);
  if ((await client.query(IS_PRIVILEGED)).rows.length > 0) {
    const problem = "This database's user is a superuser or can reach the server's files.";
    throw new InputError("database_user_too_strong", problem, {
      fix: "Under tools.databases, name a user who has been granted only SELECT.",
    });
  }
  // This only words the refusal. A cursor takes nothing but a query, and the extended protocol
  // nothing but one statement.
  if (!READING.test(sql)) throw notReadOnly();
  const cursor = { text: `declare found no scroll cursor for ${sql}`, queryMode: "extended" };
  await client.query(cursor);
  const fetch: QueryArrayConfig = { text: `fetch ${MOST_ROWS + 1} from found`, rowMode: "array" };
  const { fields, rows } = await client.query(fetch);
  const columns = fields.map((field) => field.name);
  return rowsOf(columns, rows);
}
