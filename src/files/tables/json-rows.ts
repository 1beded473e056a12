import { InputError } from "../../errors.js";
import { isRecord } from "../../records.js";
import { emptyFile } from "../problems.js";
import type { JsonLine, TableOptions, TableRow } from "../types.js";
import { missingColumns, type Places, placeColumns, unmet, valuesOf } from "./columns.js";

/** Records may leave fields out, so this many are searched for the required ones. */
const FIELDS_WITHIN_RECORDS = 200;
const MAX_DEPTH = 5;

/** Nested fields are named by their path, such as `reviewer.displayName`. */
function flatten(record: Record<string, unknown>, path: string[] = []): [string, string][] {
  return Object.entries(record).flatMap(([key, value]) => {
    if (isRecord(value) && path.length < MAX_DEPTH) return flatten(value, [...path, key]);
    const text = typeof value === "string" ? value.trim() : JSON.stringify(value);
    return [[[...path, key].join("."), value === null ? "" : text]];
  });
}

function rowReader<Column extends string>(options: TableOptions<Column>) {
  let last: { shape: string; places: Places<Column> } | undefined;

  return (item: JsonLine): TableRow<Column> => {
    if ("error" in item) return { ...item, values: {}, cells: {} };
    const { line, value } = item;
    if (!isRecord(value)) return { line, values: {}, cells: {}, error: "It is not a JSON object." };
    const cells = Object.fromEntries(flatten(value));
    const names = Object.keys(cells);
    const shape = names.join("\0");
    if (last?.shape !== shape) last = { shape, places: placeColumns(names, options) };
    return { line, values: valuesOf(last.places, Object.values(cells)), cells };
  };
}

export async function* rowsOfRecords<Column extends string>(
  items: AsyncIterable<JsonLine>,
  path: string,
  options: TableOptions<Column>,
): AsyncGenerator<TableRow<Column>> {
  const read = rowReader(options);
  const waiting: TableRow<Column>[] = [];
  const seen = new Set<string>();
  let found = false;
  for await (const item of items) {
    const row = read(item);
    waiting.push(row);
    if (!found) {
      for (const name of Object.keys(row.cells)) seen.add(name);
      found = unmet(placeColumns([...seen], options), options).length === 0;
    }
    if (found) yield* waiting.splice(0);
    else if (waiting.length === FIELDS_WITHIN_RECORDS) break;
  }
  if (found) return;
  const [first] = waiting;
  if (!first) throw emptyFile(path);
  if (seen.size > 0) throw missingColumns(path, [...seen], options);
  throw new InputError("table_invalid", `${path}, line ${first.line}: no record was found.`, {
    fix: first.error ?? "Give each record its fields.",
  });
}
