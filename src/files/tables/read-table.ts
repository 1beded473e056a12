import { extname } from "node:path";
import { checkFile } from "../disk.js";
import { openText } from "../encoding.js";
import { parseJsonLines } from "../json-lines.js";
import { limits } from "../limits.js";
import { corruptFile, emptyFile, unsupportedFile } from "../problems.js";
import type { TableOptions, TableRow } from "../types.js";
import { missingColumns } from "./columns.js";
import { rowsUnderHeader } from "./grid-rows.js";
import { rowsOfRecords } from "./json-rows.js";

type Rows<Column extends string> = AsyncGenerator<TableRow<Column>>;
type Origin = Pick<TableRow<string>, "encoding" | "decimal">;
type Opener = <Column extends string>(
  path: string,
  options: TableOptions<Column>,
) => Promise<Origin & { rows: Rows<Column> }>;

function noHeader<Column extends string>(
  path: string,
  names: string[],
  options: TableOptions<Column>,
) {
  return names.length === 0 ? emptyFile(path) : missingColumns(path, names, options);
}

const fromCsv: Opener = async (path, options) => {
  const { openCsv } = await import("./csv.js");
  const { chunks, encoding } = await openText(path, options);
  const { rows, delimiter } = await openCsv(chunks, path);
  async function* read() {
    const { found, names } = yield* rowsUnderHeader(rows, options, delimiter);
    if (!found) throw noHeader(path, names, options);
  }
  // Spreadsheets write commas between cells only where the comma is not the decimal mark.
  return { rows: read(), encoding, ...(delimiter === "," && { decimal: "." }) };
};

/** Every visible sheet that has the columns is read, so a cover sheet does no harm. */
const fromXlsx: Opener = async (path, options) => {
  const { openWorkbook } = await import("./xlsx.js");
  async function* read() {
    const workbook = await openWorkbook(path, path, limits.unpackedTableBytes);
    try {
      const headers = [];
      for (const sheet of workbook.sheets.filter(({ hidden }) => !hidden)) {
        headers.push(yield* rowsUnderHeader(workbook.records(sheet), options));
      }
      if (headers.some(({ found }) => found)) return;
      const [widest] = headers.sort((a, b) => b.names.length - a.names.length);
      throw noHeader(path, widest?.names ?? [], options);
    } finally {
      workbook.close();
    }
  }
  return { rows: read(), decimal: "." };
};

const fromJson: Opener = async (path, options) => {
  const { parseJsonArray } = await import("./json-array.js");
  const { chunks, encoding } = await openText(path, options);
  const rows = rowsOfRecords(parseJsonArray(chunks, path), path, options);
  return { rows, encoding, decimal: "." };
};

const fromJsonLines: Opener = async (path, options) => {
  const { chunks, encoding } = await openText(path, options);
  return { rows: rowsOfRecords(parseJsonLines(chunks), path, options), encoding, decimal: "." };
};

const OPENERS: Record<string, Opener> = {
  ".csv": fromCsv,
  ".tsv": fromCsv,
  ".txt": fromCsv,
  ".xlsx": fromXlsx,
  ".json": fromJson,
  ".jsonl": fromJsonLines,
  ".ndjson": fromJsonLines,
};

/**
 * Streams the rows of a table in memory that does not grow with the file. A row that cannot be
 * trusted comes with an `error`; what is wrong with the file is thrown as an `InputError`.
 */
export async function* readTable<Column extends string>(
  path: string,
  options: TableOptions<Column>,
): Rows<Column> {
  await checkFile(path, limits.tableBytes);
  const open = OPENERS[extname(path).toLowerCase()];
  if (!open) throw unsupportedFile(path, Object.keys(OPENERS));
  try {
    const { rows, ...origin } = await open(path, options);
    for await (const row of rows) yield { ...row, ...origin };
  } catch (error) {
    throw corruptFile(path, error);
  }
}
