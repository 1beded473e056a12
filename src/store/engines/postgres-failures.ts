import pg from "pg";
import { InputError, messageOf, ServiceError } from "../../errors.js";
import { databaseBusy, diskFull, MissingParentError } from "../errors.js";

/** Where the database is, without its password. */
export function describeServer(url: string): string {
  if (!/^postgres(ql)?:\/\//.test(url)) throw invalidUrl("it does not start with postgres://");
  try {
    const { host, port, database } = new pg.Client(url);
    return `PostgreSQL at ${host}:${port}/${database}`;
  } catch (error) {
    throw invalidUrl(messageOf(error));
  }
}

function invalidUrl(why: string): InputError {
  return new InputError("invalid_database_url", `The database's address cannot be used: ${why}.`, {
    fix: "Write it as postgres://user:password@host:5432/database, with signs in the password percent-encoded.",
  });
}

/** SQLSTATE classes: connection, resources, shutdown, system; and a server turned read-only. */
const PASSING = /^(08|53|57P|58|25P03|25006)/;
/** A wrong password, a missing database or schema, too few rights. */
const MISCONFIGURED = /^(28|3D|3F|42501)/;

export function explainFailure(
  cause: unknown,
  server: string,
  parameters: readonly unknown[],
): unknown {
  if (!(cause instanceof Error) || cause instanceof TypeError) return cause;
  if (!(cause instanceof pg.DatabaseError)) return unavailable(cause, server);
  const code = cause.code ?? "";
  if (code === "23503") return new MissingParentError(cause, parameters);
  if (code === "53100") return diskFull(cause);
  if (code === "55P03") return databaseBusy(cause);
  if (code === "42P07") {
    return new ServiceError("database_refused", `${server} is not empty: ${cause.message}.`, {
      fix: "Give Rapport a database or a schema of its own.",
      cause,
    });
  }
  if (PASSING.test(code)) return unavailable(cause, server);
  if (!MISCONFIGURED.test(code)) return cause;
  return new ServiceError("database_refused", `${server} refused: ${cause.message}.`, {
    fix: "Check `database.url`, that the database exists, and that its user may create tables.",
    cause,
  });
}

function unavailable(cause: NodeJS.ErrnoException, server: string): ServiceError {
  const problem = `${server} is not available (${cause.message || cause.code}).`;
  return new ServiceError("database_unavailable", problem, {
    fix: "Check that it is running and that `database.url` is right; work resumes once it is back.",
    retryable: true,
    cause,
  });
}
