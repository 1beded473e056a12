import { readdir, stat } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import type { Database } from "better-sqlite3";
import { InputError, TooLargeError } from "../../errors.js";
import { parseNumber, readTable, type TableRow } from "../../files/index.js";
import { quoted } from "./rows.js";

const TABLE_FILE = /^[^.].*\.(?:csv|tsv)$/i;

const MOST_MEGABYTES = 10;
/** A postcode, a phone number or a long id is no amount. */
const IDENTIFIER = /^0\d|^\+\d{7}|^\d{16}/;
const UNSORTABLE_DATE = /^(?:\d{1,2}[/.-]\d{1,2}[/.-]\d{4}|\d{4}[/.年]\d{1,2}[/.月]\d)/;

type Decimal = "." | "," | undefined;
type Row = TableRow<never>;

interface Column {
  name: string;
  decimal: Decimal;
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

  const first = rows[0].cells;
  const decimal = rows[0].decimal ?? decimalMarkIn(rows);
  const columns = Object.keys(first).map((column) => survey(column, rows, decimal));
  insert(db, parse(file).name.replace(/[^\p{L}\p{N}]+/gu, "_"), columns, rows);
  const mixed = columns.filter((column) => column.doubt && column.numbers >= column.others);
  const dated = Object.keys(first).filter((column) => UNSORTABLE_DATE.test(first[column] ?? ""));
  return [
    ...dated.map(
      (column) => `${name}: ${column} is text like ${first[column]}, not in time order.`,
    ),
    ...mixed.map((column) => `${name}: ${column.name} is text, not numbers: ${column.doubt}`),
    ...(totals.length > 0 ? [`${name}: totals were left out (line ${totals.join(", ")}).`] : []),
  ];
}

/** A cell such as 99,90 settles what 1.200 means, unless another cell says otherwise. */
function decimalMarkIn(rows: Row[]): Decimal {
  const cells = rows.flatMap((row) => Object.values(row.cells));
  const comma = cells.some((cell) => /^\D?[\d.]+,\d{1,2}\D*$/.test(cell));
  const point = cells.some((cell) => /^\D?[\d,]+\.\d{1,2}\D*$/.test(cell));
  if (comma === point) return undefined;
  return comma ? "," : ".";
}

function survey(name: string, rows: Row[], decimal: Decimal): Column {
  const column: Column = { name, decimal, numbers: 0, others: 0 };
  for (const { cells, line } of rows) {
    const cell = cells[name] ?? "";
    if (IDENTIFIER.test(cell)) return { name, decimal, numbers: 0, others: rows.length };
    const parsed = parseNumber(cell, { decimal });
    if ("error" in parsed) {
      // 1.200 is a number of some size, even where nothing says which.
      if ("value" in parseNumber(cell, { decimal: "." })) column.numbers++;
      else column.others++;
      column.doubt ??= `on line ${line}, ${parsed.error}`;
    } else if (parsed.value !== null) {
      column.numbers++;
    }
  }
  return column;
}

function isNumeric({ numbers, doubt }: Column): boolean {
  return numbers > 0 && doubt === undefined;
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

function valueIn({ cells }: Row, column: Column): string | number | null {
  const cell = cells[column.name] ?? "";
  const parsed = isNumeric(column) && parseNumber(cell, column);
  return parsed && "value" in parsed ? parsed.value : cell || null;
}
