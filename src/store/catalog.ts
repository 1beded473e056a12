import { sql } from "kysely";
import type { Db, Dialect } from "./types.js";

/** What the database says of its own tables, so that no list of features' tables is kept here. */

export interface Reference {
  child: string;
  column: string;
  parent: string;
}

export async function tableNames(db: Db, dialect: Dialect): Promise<string[]> {
  const query =
    dialect === "sqlite"
      ? sql<{ name: string }>`
          select name from pragma_table_list
          where schema = 'main' and type = 'table' and name not glob 'sqlite_*' order by name`
      : sql<{ name: string }>`
          select tablename as name from pg_tables where schemaname = current_schema() order by 1`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export async function references(db: Db, dialect: Dialect): Promise<Reference[]> {
  const query =
    dialect === "sqlite"
      ? sql<Reference>`
          select t.name as child, k."from" as "column", k."table" as parent
          from sqlite_schema t, pragma_foreign_key_list(t.name) k where t.type = 'table'`
      : sql<Reference>`
          select child.relname as child, a.attname as "column", parent.relname as parent
          from pg_constraint k
          join pg_class child on child.oid = k.conrelid
          join pg_class parent on parent.oid = k.confrelid
          join pg_attribute a on a.attrelid = k.conrelid and a.attnum = any (k.conkey)
          where k.contype = 'f' and k.connamespace = to_regnamespace(quote_ident(current_schema()))`;
  return (await query.execute(db)).rows;
}

/** The tables whose rows belong to customers. */
export async function customerTables(db: Db, dialect: Dialect): Promise<string[]> {
  return (await references(db, dialect))
    .filter(({ parent, column }) => parent === "customers" && column === "customer_id")
    .map(({ child }) => child)
    .sort();
}

/** The tables with an index that starts with this column. */
export async function indexedBy(db: Db, dialect: Dialect, column: string): Promise<string[]> {
  const query =
    dialect === "sqlite"
      ? sql<{ name: string }>`
          select t.name from sqlite_schema t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
          where t.type = 'table' and not i.partial and c.seqno = 0 and c.name = ${column}`
      : sql<{ name: string }>`
          select t.relname as name from pg_index i
          join pg_class t on t.oid = i.indrelid
          join pg_attribute a on a.attrelid = t.oid and a.attnum = i.indkey[0]
          where i.indpred is null and a.attname = ${column}
            and t.relnamespace = to_regnamespace(quote_ident(current_schema()))`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export interface TableShape {
  name: string;
  columns: string[];
  primaryKey: string[];
}

/** A SQLite database's tables, each after those that it refers to. */
export async function sqliteShapes(db: Db): Promise<TableShape[]> {
  const links = await references(db, "sqlite");
  const ordered = new Set<string>();
  const visit = (table: string, path: string[]): void => {
    if (ordered.has(table) || path.includes(table)) return;
    for (const { child, parent } of links) if (child === table) visit(parent, [...path, table]);
    ordered.add(table);
  };
  for (const table of await tableNames(db, "sqlite")) visit(table, []);
  return Promise.all([...ordered].map((name) => sqliteShape(db, name)));
}

async function sqliteShape(db: Db, name: string): Promise<TableShape> {
  const { rows } = await sql<{ name: string; pk: number }>`
    select name, pk from pragma_table_info(${name}) order by pk, cid`.execute(db);
  const primaryKey = rows.filter(({ pk }) => pk > 0).map((column) => column.name);
  return { name, columns: rows.map((column) => column.name), primaryKey };
}
