import { boxAround, overlapAcross, overlapDown } from "../formats/box.js";
import { blocksOfGrid, type GridRow } from "../formats/grid.js";
import { isFigure } from "../formats/header-row.js";
import type { Block } from "../types.js";
import { joinWrapped } from "./hyphens.js";
import { groupsOf } from "./runs.js";
import type { Line, Run } from "./types.js";

// Lengths are in font sizes.
const ROW_GAP = 3;
const WRAP_GAP = 0.7;
const MOST_WRAPPED_LINES = 8;

const spans = (cell: Run, row: Run[]) =>
  row.filter((other) => overlapAcross(other, cell) > 0).length > 1;

/** The lines from `start` on that keep to the columns of the fullest line above them. */
function linesInColumns(lines: Line[], start: number): Line[] {
  const found = lines.slice(start, start + 1);
  let columns = found[0]?.runs ?? [];
  for (
    let above = found[0], line = lines[start + 1];
    above && line;
    line = lines[start + found.length]
  ) {
    const gap = (line.top - above.bottom) / line.size;
    const isNear = line.page === above.page && gap < ROW_GAP && line.baseline > above.baseline;
    if (!isNear || line.size > above.size * 1.1) break;
    if (line.runs.some((run) => run.table || spans(run, columns))) break;
    if (line.runs.length >= columns.length) columns = line.runs;
    found.push(line);
    above = line;
  }
  return found;
}

/**
 * The lines of a wrapped cell are drawn one after the other, straight down. So are the cells of a
 * table that is drawn by columns, but there several figures stand beside or among them.
 */
function cellsOf(lines: Line[]): Run[] {
  const runs = lines.flatMap((line) => line.runs).sort((a, b) => a.order - b.order);
  const beside = new Map(lines.flatMap((line) => line.runs.map((run) => [run, line.runs])));
  const hasFigureBeside = (run: Run) => beside.get(run)?.some(({ text }) => isFigure(text));
  const stacks = groupsOf(runs, (_, above, run) => {
    const gap = (run.top - above.bottom) / run.size;
    const isUnder = overlapAcross(above, run) > 0 && gap > -0.3 && gap < WRAP_GAP;
    const isNewRow = hasFigureBeside(run) && (beside.get(above)?.length ?? 0) > 1;
    return isUnder && !isNewRow;
  });
  return stacks.flatMap((stack) => {
    const rows = stack.filter(hasFigureBeside).length;
    if (rows > 1 || stack.length > MOST_WRAPPED_LINES) return stack;
    const text = joinWrapped(stack.map((run) => run.text));
    return stack.slice(0, 1).map((first) => ({ ...first, ...boxAround(stack), text }));
  });
}

function rowsOf(cells: Run[]): Run[][] {
  const sorted = cells.toSorted((a, b) => a.top - b.top);
  const isBeside = (row: Run[], cell: Run) =>
    overlapDown(boxAround(row), cell) > cell.size * 0.25 &&
    row.every(
      (other) => overlapAcross(other, cell) <= 0 || overlapDown(other, cell) > cell.size / 2,
    );
  return groupsOf(sorted, (row, _, cell) => isBeside(row, cell)).map((row) =>
    row.sort((a, b) => a.left - b.left),
  );
}

/** A table ends at a line of plain text, at a gap much wider than its rows', or where columns change. */
function leadingRows(rows: Run[][]): Run[][] {
  const gapAbove = (at: number) =>
    -overlapDown(boxAround(rows[at - 1] ?? []), boxAround(rows[at] ?? []));
  const end = rows.findIndex((row, at) => {
    const size = row[0]?.size ?? 0;
    // A label such as "Drinks" between two rows stays in its table.
    if (row.length < 2 && (at === 0 || (rows[at + 1]?.length ?? 0) < 2)) return true;
    if (at > 1 && gapAbove(at) > gapAbove(at - 1) + size * 0.7) return true;
    return rows[at - 1]?.some((cell) => spans(cell, row)) ?? false;
  });
  return end === -1 ? rows : rows.slice(0, end);
}

/** A row with empty cells is lined up with the nearest full one. */
function alignTo(model: Run[], cells: Run[]): GridRow {
  const row: GridRow = model.map(() => undefined);
  cells.forEach((cell, index) => {
    const overlaps = model.map((column) => overlapAcross(column, cell));
    const at = cells.length === model.length ? index : overlaps.indexOf(Math.max(...overlaps));
    row[at] = { text: [row[at]?.text, cell.text].filter(Boolean).join(" "), marked: cell.bold };
  });
  return row;
}

/** The table without rules that starts at this line, if one does, and the index of the line after it. */
export function tableAt(
  lines: Line[],
  start: number,
): { blocks: Block[]; end: number } | undefined {
  const [first, second] = lines.slice(start, start + 2);
  if (!first || !second || first.runs[0]?.table) return undefined;
  // Beside a cell of two lines, a cell of one stands between them.
  const isStaggered =
    overlapDown(first, second) > 0 &&
    first.runs.every((run) => second.runs.some((other) => overlapAcross(run, other) < 0));
  if (first.runs.length < 2 && !isStaggered) return undefined;

  const candidates = linesInColumns(lines, start);
  const bottom = boxAround(leadingRows(rowsOf(cellsOf(candidates))).flat()).bottom;
  const taken = candidates.filter((line) => line.baseline <= bottom);
  const rows = rowsOf(cellsOf(taken));
  if (rows.length < 2) return undefined;
  let model = rows.reduce((most, row) => (row.length > most.length ? row : most));
  const grid = rows.map((row) => {
    if (row.length === model.length) model = row;
    return alignTo(model, row);
  });
  return { blocks: blocksOfGrid(grid), end: start + taken.length };
}
