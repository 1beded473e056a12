import type { Table } from "../types.js";
import { squeeze } from "./dom.js";
import { glueBetween } from "./lines.js";
import type { Cell, Line } from "./pdf-lines.js";

interface Row {
  cells: Cell[];
  /** The index just past its last line. */
  end: number;
}

/** In font sizes. */
const ROW_GAP = 4;

const overlap = (a: Cell, b: Cell) => Math.min(a.right, b.right) - Math.max(a.left, b.left);

function staysInTable(first: Line, above: Line, line: Line): boolean {
  const isNear =
    line.page === above.page
      ? Math.abs(above.y - line.y) < line.size * ROW_GAP
      : line.cells.length > 1;
  const spansColumns = (cell: Cell) =>
    first.cells.filter((top) => overlap(top, cell) > 0).length > 1;
  return isNear && line.size < first.size * 1.1 && !line.cells.some(spansColumns);
}

/** Cells are drawn in order: a step right is the next cell, a step down a wrap, a step left a row. */
function addCell(rows: Row[], cell: Cell, end: number): void {
  const row = rows.at(-1);
  const last = row?.cells.at(-1);
  if (!row || !last || cell.right <= last.left) {
    rows.push({ cells: [{ ...cell }], end });
    return;
  }
  row.end = end;
  if (overlap(last, cell) <= 0) row.cells.push({ ...cell });
  else last.text += glueBetween(last.text, cell.text) + cell.text;
}

function gatherRows(lines: Line[], start: number, first: Line): Row[] {
  const rows: Row[] = [];
  let above = first;
  for (let at = start, line = lines[at]; line; at += 1, line = lines[at]) {
    if (!staysInTable(first, above, line)) break;
    for (const cell of line.cells) addCell(rows, cell, at + 1);
    above = line;
  }
  const width = rows[0]?.cells.length ?? 0;
  const misfit = rows.findIndex(({ cells }) => cells.length < 2 || cells.length > width);
  return misfit === -1 ? rows : rows.slice(0, misfit);
}

/** A row with empty cells is lined up with the nearest full one. */
function alignTo(model: Cell[], cells: Cell[]): string[] {
  if (cells.length === model.length) return cells.map((cell) => squeeze(cell.text));
  const texts = model.map(() => "");
  for (const cell of cells) {
    const overlaps = model.map((column) => overlap(column, cell));
    const at = overlaps.indexOf(Math.max(...overlaps));
    texts[at] = squeeze(`${texts[at]} ${cell.text}`);
  }
  return texts;
}

/** The table that starts at this line, if one does, and the index of the line after it. */
export function tableAt(lines: Line[], start: number): { table: Table; end: number } | undefined {
  const first = lines[start];
  if (!first || first.cells.length < 2) return undefined;
  const found = gatherRows(lines, start, first);
  const [top, second] = found;
  if (!top || !second) return undefined;

  let model = top.cells;
  const rows = found.map(({ cells }) => {
    if (cells.length === model.length) model = cells;
    return alignTo(model, cells);
  });
  const [names = [], ...rest] = rows;
  const hasHeader = !names.some((name) => /\d|[:：]$/.test(name));
  const header = hasHeader ? names : names.map(() => "");
  const table: Table = { type: "table", header, rows: hasHeader ? rest : rows };
  return { table, end: (found.at(-1) ?? second).end };
}
