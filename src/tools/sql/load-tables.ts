import { readdir, stat } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import type { Database } from "better-sqlite3";
import { InputError, TooLargeError } from "../../errors.js";
import { parseNumber, readTable, type TableRow } from "../../files/index.js";
import { quoted } from "./rows.js";

const TABLE_FILE = /^[^.].*\.(?:csv|tsv)$/i;

const MOST_MEGABYTES = 20;
/** A postcode, a phone number or a long id is no amount. */
const IDENTIFIER = /^0\d|^\+\d{7}|^\d{16}/;

type Row = TableRow<never>;

interface Column {
  name: string;
  numbers: number;
  others: number;
  /** Why the first cell that is no number is not. */
  doubt?: string;
}

/** Copies a CSV file, or each in a folder, into a table named after it. Returns notes on them. */
export async function loadTables(db: Database, source: string): Promise<string[]> {
  const isFolder = (await stat(source)).isDirectory();
  const names = isFolder ? (await readdir(source)).filter((name) => TABLE_FILE.test(name)) : [];
  const files = isFolder ? names.sort().map((name) => join(source, name)) : [source];
  const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
  if (sizes.reduce((sum, size) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20) {
    throw new TooLargeError("file_too_large", `${source} is over ${MOST_MEGABYTES} MB of CSV.`, {
      fix: "Import it into a SQLite file, and name that under tools.databases.",
    });
  }
  const notes: string[] = [];
  for (const file of files) notes.push(...(await loadTable(db, file)));
  return notes;
}

async function loadTable(db: Database, file: string): Promise<string[]> {
  const name = basename(file);
  const rows: Row[] = [];
  const totals: number[] = [];
  for await (const row of readTable<never>(file, { columns: {}, required: [] })) {
    if (row.error) throw new InputError("bad_row", `${name}, line ${row.line}: ${row.error}`);
    if (row.total) totals.push(row.line);
    else rows.push(row);
  }
  if (!rows[0]) return [`${name} has no rows.`];

  const columns = Object.keys(rows[0].cells).map((column) => survey(column, rows));
  insert(db, parse(file).name.replace(/[^\p{L}\p{N}]+/gu, "_"), columns, rows);
  const mixed = columns.filter((column) => column.doubt && column.numbers >= column.others);
  return [
    ...mixed.map((column) => `${name}: ${column.name} is text, not numbers: ${column.doubt}`),
    ...(totals.length > 0 ? [`${name}: totals were left out (line ${totals.join(", ")}).`] : []),
  ];
}

function survey(name: string, rows: Row[]): Column {
  const column: Column = { name, numbers: 0, others: 0 };
  for (const { cells, decimal, line } of rows) {
    const cell = cells[name] ?? "";
    if (IDENTIFIER.test(cell)) return { name, numbers: 0, others: rows.length };
    const parsed = parseNumber(cell, { decimal });
    if ("error" in parsed) {
      column.others++;
      column.doubt ??= `on line ${line}, ${parsed.error}`;
    } else if (parsed.value !== null) {
      column.numbers++;
    }
  }
  return column;
}

function isNumeric({ numbers, others }: Column): boolean {
  return numbers > 0 && others === 0;
}

function insert(db: Database, table: string, columns: Column[], rows: Row[]): void {
  // REAL, so that a ratio of two counts is not rounded down to a whole number.
  const declared = columns.map((one) => `${quoted(one.name)} ${isNumeric(one) ? "REAL" : "TEXT"}`);
  db.exec(`create table ${quoted(table)} (${declared.join(", ")})`);
  const add = db.prepare(`insert into ${quoted(table)} values (${columns.map(() => "?")})`);
  db.transaction(() => {
    for (const row of rows) add.run(columns.map((column) => valueIn(row, column)));
  })();
}

function valueIn({ cells, decimal }: Row, column: Column): string | number | null {
  const cell = cells[column.name] ?? "";
  const parsed = isNumeric(column) && parseNumber(cell, { decimal });
  return parsed && "value" in parsed ? parsed.value : cell || null;
}
