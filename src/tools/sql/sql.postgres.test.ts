import { expect, it, onTestFinished } from "vitest";
import { freshPostgresUrl, runOnServer } from "../../../testing/postgres.js";
import { openTestToolbox } from "../../../testing/tools.js";
import { sqlTools } from "./sql-tools.js";

/** Its user may write, so that it is the tool that refuses. */
async function setUp(seconds = 30) {
  const url = new URL(await freshPostgresUrl());
  const name = url.searchParams.get("application_name");
  await runOnServer(`
    create role ${name} login password 'reader';
    create table ${name}.sales (id serial, product text, day date);
    insert into ${name}.sales (product, day) values ('咖啡', '2026-01-01');
    grant all on schema ${name} to ${name};
    grant all on ${name}.sales, ${name}.sales_id_seq to ${name}`);
  onTestFinished(async () => void (await runOnServer(`drop owned by ${name}; drop role ${name}`)));
  const owner = url.href;
  Object.assign(url, { username: name, password: "reader" });
  const { use, dir } = await openTestToolbox();
  const [schema, query] = sqlTools({ shop: url.href, owner }, dir, seconds);
  return {
    describe: () => use(schema, { database: "shop" }),
    ask: (sql: string, database = "shop") => use(query, { database, sql }),
  };
}

it("describes and reads tables", async () => {
  const { describe, ask } = await setUp();
  expect((await describe()).text).toBe("sales(id integer, product text, day date)");
  expect((await ask("select product, day from sales;")).text).toBe(
    "product | day\n咖啡 | 2026-01-01",
  );
  expect((await ask("select generate_series(1, 5000)")).text).toMatch(/^Only the first 1000 rows/);
  expect((await ask("select price from sales")).text).toContain('"price" does not exist');
});

it("changes nothing", async () => {
  const { ask } = await setUp();
  for (const sql of [
    "delete from sales",
    "select 1; commit; delete from sales",
    "with gone as (delete from sales returning *) select * from gone",
    "select * into copied from sales",
    "select nextval('sales_id_seq')",
  ]) {
    expect((await ask(sql)).ok, sql).toBe(false);
  }
  expect((await ask("select count(*) from sales")).text).toBe("count\n1");
});

it("stops a slow query", async () => {
  const { ask } = await setUp(0.3);
  expect((await ask("select pg_sleep(60)")).error?.code).toBe("sql_too_slow");
});

it("does not run a model's SQL as a superuser", async () => {
  const { ask } = await setUp();
  expect((await ask("select 1", "owner")).error?.code).toBe("database_user_too_strong");
});
