import { InputError } from "../../errors.js";
import type { Cell, Rows } from "./types.js";

export const MOST_ROWS = 1000;
const MOST_CELL_CHARACTERS = 2000;

export function rowsOf(columns: string[], found: Iterable<unknown[]>): Rows {
  const rows: Cell[][] = [];
  for (const row of found) {
    if (rows.length === MOST_ROWS) return { columns, rows, more: true, notes: [] };
    rows.push(row.map(cellOf));
  }
  return { columns, rows, more: false, notes: [] };
}

function cellOf(value: unknown): Cell {
  if (value === null || typeof value === "number" || typeof value === "boolean") return value;
  if (value instanceof Uint8Array) return `[${value.length} bytes]`;
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  const text = String(value);
  return text.length > MOST_CELL_CHARACTERS ? `${text.slice(0, MOST_CELL_CHARACTERS)}…` : text;
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function notReadOnly(): InputError {
  return new InputError("sql_read_only", "Only a single SELECT can be run.");
}

export function tooSlow(seconds: number): InputError {
  return new InputError("sql_too_slow", `The query was stopped after ${seconds} seconds.`, {
    fix: "Filter or aggregate more, and check each join's condition.",
  });
}
