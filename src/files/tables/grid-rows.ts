import type { RawRow, TableOptions, TableRow } from "../types.js";
import { type Places, placeColumns, unmet, valuesOf } from "./columns.js";

const HEADER_WITHIN_ROWS = 50;
/** "#1 hotel in town" is a review; "# Date: 2026-01" is a comment. */
const COMMENT = /^#(?:[\s#-]|$)|^```/;
const RULE = /^[-–—=]*$/;
const TOTAL = /^(?:(?:grand |sub)?totals?|[总總合小][计計]|汇总)\s*(?:[:：]|$)/i;

interface Header<Column extends string> {
  row: RawRow;
  places: Places<Column>;
}

const countFilled = (row: RawRow) => row.cells.filter(Boolean).length;
const isComment = (row: RawRow) => COMMENT.test(row.cells[0] ?? "") && countFilled(row) === 1;

/** The row that names the most columns, so that a title such as "Reviews" is not taken for it. */
function bestHeader<Column extends string>(rows: RawRow[], options: TableOptions<Column>) {
  const candidates = rows
    .filter((row) => !isComment(row))
    .map((row) => ({ row, places: placeColumns(row.cells, options) }));
  return candidates.sort(
    (a, b) => b.places.size - a.places.size || countFilled(b.row) - countFilled(a.row),
  )[0];
}

/** With no names to look for, the first row that is as wide as most. An index may lack a name. */
function firstFullRow<Column extends string>(rows: RawRow[]): Header<Column> | undefined {
  const widthOf = (row: RawRow) => row.cells.findLastIndex(Boolean) + 1;
  const filled = rows.filter((row) => countFilled(row) > 0 && !isComment(row));
  const usual = filled.map(widthOf).sort((a, b) => a - b)[Math.floor(filled.length / 2)] ?? 0;
  const row = filled.find((candidate) => widthOf(candidate) >= usual);
  return row && { row, places: new Map() };
}

/** Names for every column, where the file leaves one blank or uses one twice. */
function uniqueNames(cells: string[]): string[] {
  return cells.map((name, at) =>
    name && cells.indexOf(name) === at ? name : `${name || "column"} ${at + 1}`,
  );
}

function rowReader<Column extends string>(header: Header<Column>, delimiter: string | undefined) {
  const names = uniqueNames(header.row.cells);
  const headerText = header.row.cells.join("\0");

  return (raw: RawRow): TableRow<Column> | undefined => {
    if (raw.cells.join("\0") === headerText || (names.length > 1 && isComment(raw))) return;
    if (raw.cells.every((cell) => RULE.test(cell))) return;
    const { cells: split, source, ...place } = raw;
    // In a file of one column, a comma is only a comma.
    const cells = source && names.length === 1 && countFilled(raw) > 1 ? [source] : split;
    const row: TableRow<Column> = {
      ...place,
      values: valuesOf(header.places, cells),
      cells: Object.fromEntries(names.map((name, at) => [name, cells[at] ?? ""])),
    };
    if (TOTAL.test(cells.find((cell) => !RULE.test(cell)) ?? "")) row.total = true;
    if (delimiter && cells.slice(names.length).some(Boolean)) {
      row.error ??=
        `The row has ${cells.length} cells, but the header has ${names.length}. ` +
        `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
    }
    return row;
  };
}

/**
 * Yields the rows under the header of one sheet or CSV file. Without a header that meets the
 * requirements it yields nothing, and returns the names in the row that came closest.
 */
export async function* rowsUnderHeader<Column extends string>(
  rows: AsyncGenerator<RawRow>,
  options: TableOptions<Column>,
  delimiter?: string,
): AsyncGenerator<TableRow<Column>, { found: boolean; names: string[] }> {
  try {
    const top: RawRow[] = [];
    while (top.length < HEADER_WITHIN_ROWS) {
      const next = await rows.next();
      if (next.done) break;
      top.push(next.value);
    }
    const byName = Object.keys(options.columns).length > 0;
    const header = byName ? bestHeader(top, options) : firstFullRow<Column>(top);
    const names = header?.row.cells ?? [];
    if (
      !header ||
      (byName && header.places.size === 0) ||
      unmet(header.places, options).length > 0
    ) {
      return { found: false, names };
    }
    const read = rowReader(header, delimiter);
    yield* top.slice(top.indexOf(header.row) + 1).flatMap((raw) => read(raw) ?? []);
    for await (const raw of rows) {
      const row = read(raw);
      if (row) yield row;
    }
    return { found: true, names };
  } finally {
    await rows.return(undefined);
  }
}
