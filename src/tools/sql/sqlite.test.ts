import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../testing/store.js";
import { openTestToolbox } from "../../../testing/tools.js";
import { sqlTools } from "./sql-tools.js";
import { querySqlite } from "./sqlite.js";

const COUNTING = "with recursive n(i) as (select 1 union all select i + 1 from n)";
const ask = (source: string, sql?: string) => querySqlite({ source, sql, seconds: 30 });

function shopIn(dir: string): string {
  const path = join(dir, "shop.db");
  new Sqlite(path)
    .exec("create table sales (product text, units int)")
    .exec("insert into sales values ('tea', 3), ('咖啡', 9007199254740993)")
    .close();
  return path;
}

function csvOf(text: string): string {
  const path = join(temporaryFolder(), "Q3 sales.csv");
  writeFileSync(path, text);
  return path;
}

describe("SQLite", () => {
  it("answers through the tool, losing no digit", async () => {
    const { use, dir } = await openTestToolbox({ tools: { databases: { shop: "shop.db" } } });
    shopIn(dir);
    const { text } = await use("sql_query", { sql: "select * from sales;" });
    expect(text).toBe("product | units\ntea | 3\n咖啡 | 9007199254740993");
  });

  it("describes its tables with a sample row", async () => {
    const { rows } = await ask(shopIn(temporaryFolder()));
    expect(rows).toEqual([['sales(product TEXT, units INT) such as ["tea",3]']]);
  });

  it("changes nothing and makes no file", async () => {
    const dir = temporaryFolder();
    const path = shopIn(dir);
    const before = readFileSync(path);
    for (const sql of [
      "delete from sales returning *",
      "select 1; drop table sales",
      "create temp table t (a)",
      "pragma user_version = 5",
      `attach '${dir}/other.db' as other`,
      `vacuum into '${dir}/copy.db'`,
    ]) {
      await expect(ask(path, sql), sql).rejects.toThrow(/single SELECT|more than one statement/);
    }
    expect(readFileSync(path)).toEqual(before);
    expect(readdirSync(dir)).toEqual(["shop.db"]);
  });

  it("gives the first thousand of endless rows, and says that there are more", async () => {
    const { rows, more } = await ask(shopIn(temporaryFolder()), `${COUNTING} select i from n`);
    expect([rows.length, more]).toEqual([1000, true]);
  });

  it("stops an endless query", async () => {
    const { use, dir } = await openTestToolbox();
    const [, query] = sqlTools({ shop: shopIn(dir) }, dir, 0.2);
    const result = await use(query, { sql: `${COUNTING} select max(i) from n` });
    expect(result.error?.code).toBe("sql_too_slow");
  });

  it("names a file that is missing or is no database", async () => {
    const path = join(temporaryFolder(), "shop.db");
    await expect(ask(path)).rejects.toThrow("tools.databases");
    writeFileSync(path, "these are notes, and not a database at all");
    await expect(ask(path)).rejects.toThrow("not a database");
  });
});

describe("CSV", () => {
  it.each([
    ["clean", "sku,name,revenue\n007,tea,1200.5\n012,咖啡,\n"],
    ["with a title", 'Sales,,\n\nsku,name,revenue\n007,tea,"$1,200.50"\n012,咖啡,n/a\n'],
    ["European", "\ufeffsku;name;revenue\r\n007;tea;1.200,50\r\n012;咖啡;\r\nTotal;;1.200,50\r\n"],
  ])("reads a %s file as the same table", async (_, text) => {
    const { rows } = await ask(csvOf(text), "select sku, name, revenue from Q3_sales");
    expect(rows).toEqual([
      ["007", "tea", 1200.5],
      ["012", "咖啡", null],
    ]);
  });

  it("warns of a column that is nearly numbers, and refuses a broken row", async () => {
    const { notes } = await ask(csvOf("name,units\ntea,3\nmilk,4\nrice,12 bags\n"), "select 1");
    expect(notes.join()).toMatch(/units is text.*line 4, "12 bags"/);
    await expect(ask(csvOf("name,units\ntea,3\nrice,1,200\n"))).rejects.toThrow("line 3");
  });

  it("learns the decimal mark from other cells, and warns of dates that do not sort", async () => {
    const path = csvOf("day;units;price\n31.01.2026;1.200;99,90\n");
    const { rows, notes } = await ask(path, "select units, price from Q3_sales");
    expect(rows).toEqual([[1200, 99.9]]);
    expect(notes.join()).toContain("day is text like 31.01.2026");
  });

  it("joins the files of a folder", async () => {
    const dir = temporaryFolder();
    writeFileSync(join(dir, "产品.csv"), ",名称\n1,茶\n");
    writeFileSync(join(dir, "sales.tsv"), "id\tsold\tstock\n1\t1\t4\n");
    const sql = 'select 名称, sold / stock from 产品 join sales on id = "column 1"';
    expect((await ask(dir, sql)).rows).toEqual([["茶", 0.25]]);
  });
});
