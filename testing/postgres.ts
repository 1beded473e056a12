import { randomUUID } from "node:crypto";
import pg from "pg";
import { onTestFinished } from "vitest";

const serverUrl =
  process.env.RAPPORT_TEST_POSTGRES_URL ?? "postgres://postgres@127.0.0.1:54329/postgres";

export async function runOnServer(sql: string): Promise<unknown[]> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty schema on the test server, dropped when the test ends. */
export async function freshPostgresUrl(): Promise<string> {
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  // pgvector is installed once a database, so it must not land in a schema that will be dropped.
  await runOnServer(`
    select pg_advisory_xact_lock(1);
    create extension if not exists vector schema public;
    create schema ${schema}`);
  onTestFinished(async () => {
    await runOnServer(`drop schema if exists ${schema}, ${schema}_queue cascade`);
  });
  const url = new URL(serverUrl);
  url.searchParams.set("options", `-csearch_path=${schema},public`);
  url.searchParams.set("application_name", schema);
  return url.href;
}

/** A fresh database when the suite runs on PostgreSQL, and `undefined` when it runs on SQLite. */
export async function testDatabaseUrl(): Promise<string | undefined> {
  return process.env.RAPPORT_TEST_DATABASE === "postgres" ? freshPostgresUrl() : undefined;
}
