import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { TableShape } from "../catalog.js";
import { storable } from "../engines/engine.js";
import type { Db, Dialect } from "../types.js";

/** Small, because a row can be a whole picture. */
const PAGE = 200;

export type Row = Record<string, unknown>;

/** A transaction on one of the two databases. */
export interface Side {
  db: Db;
  dialect: Dialect;
}

export function pagesOf({ db, dialect }: Side, table: TableShape): AsyncIterable<Row[]> {
  return dialect === "sqlite" ? pagesByKey(db, table) : pagesByCursor(db, table);
}

async function* pagesByKey(db: Db, table: TableShape): AsyncIterable<Row[]> {
  const key = table.primaryKey.length > 0 ? table.primaryKey : ["rowid"];
  let after = sql``;
  while (true) {
    const { rows } = await sql<Row>`
      select ${listOf([...new Set([...key, ...table.columns])])} from ${sql.id(table.name)}
      ${after} order by ${listOf(key)} limit ${PAGE}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`where (${listOf(key)}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

async function* pagesByCursor(db: Db, table: TableShape): AsyncIterable<Row[]> {
  await sql`
    declare pages no scroll cursor for
    select ${listOf(table.columns)} from ${sql.id(table.name)}`.execute(db);
  while (true) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE)} from pages`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close pages`.execute(db);
}

export async function insertRows(
  db: Db,
  { name, columns }: TableShape,
  rows: Row[],
): Promise<void> {
  const values = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  await sql`insert into ${sql.id(name)} (${listOf(columns)}) values ${sql.join(values)}`.execute(
    db,
  );
}

const listOf = (columns: string[]) => sql.join(columns.map((column) => sql.id(column)));

/** Of a table's every value. It is a sum over rows, so their order does not matter. */
export class Checksum {
  rows = 0;
  private sum = 0n;

  constructor(private readonly table: TableShape) {}

  add(page: Row[]): void {
    for (const row of page) {
      const hash = createHash("sha256");
      for (const column of this.table.columns) {
        const value = row[column];
        if (value instanceof Uint8Array) hash.update(`${value.length} bytes:`).update(value);
        else hash.update(`${JSON.stringify(storable(value))},`);
      }
      this.sum = BigInt.asUintN(256, this.sum + BigInt(`0x${hash.digest("hex")}`));
    }
    this.rows += page.length;
  }

  toString(): string {
    return `${this.rows}:${this.sum.toString(16)}`;
  }
}

export async function checksumOf(side: Side, table: TableShape): Promise<Checksum> {
  const checksum = new Checksum(table);
  for await (const page of pagesOf(side, table)) checksum.add(page);
  return checksum;
}
