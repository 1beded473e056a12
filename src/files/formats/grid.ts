import type { Block } from "../types.js";
import { squeeze } from "./dom.js";
import { namesColumns } from "./header-row.js";

/** A merged cell is the same object in every place that it covers. */
export interface GridCell {
  text: string;
  /** Set apart as a header is: by its tag, or in bold. */
  marked?: boolean;
}

export type GridRow = (GridCell | undefined)[];

const MOST_HEADER_ROWS = 3;
const NAME_LENGTH = 30;
/** In a row of their own under the header, as in "$" or "(kg)". */
const UNIT = /^(?:\p{Sc}|%|[A-Z]{3}|[a-z]{1,3}|元|[([（]\D{1,20}[)\]）])$/u;

const textsOf = (row: GridRow) => row.map((cell) => cell?.text ?? "");
const filledIn = (row: GridRow) => [...new Set(row)].filter((c): c is GridCell => Boolean(c?.text));
const isMarked = (row: GridRow) => filledIn(row).every((cell) => cell.marked);

/** One cell across the whole table, such as "Drinks" above its prices. */
const isBanner = (row: GridRow) => row.every((cell) => cell === row[0]);

const isTitle = (row: GridRow) => filledIn(row).length === 1 && Boolean(row[0]?.text);

export function paragraphOfRow(row: GridRow): Block {
  return { type: "paragraph", text: textsOf(filledIn(row)).join(" ") };
}

function withoutEmptyLines(grid: GridRow[]): GridRow[] {
  const used = new Set(grid.flatMap((row) => row.flatMap((cell, at) => (cell?.text ? [at] : []))));
  const columns = [...used].sort((a, b) => a - b);
  return grid.filter((row) => filledIn(row).length > 0).map((row) => columns.map((at) => row[at]));
}

/** "Price" over "low" and "high": a header with merges or gaps, and short words that divide them. */
function dividesHeader(first: GridRow, second: GridRow): boolean {
  const isGrouped = first.some((cell, at) => at > 0 && (!cell?.text || cell === first[at - 1]));
  const fillsGaps = first.every((cell, at) => cell?.text || second[at]?.text);
  const isNames = textsOf(second).every((text) => text.length <= NAME_LENGTH && !/\d/.test(text));
  return isGrouped && fillsGaps && isNames;
}

function countHeaderRows(grid: GridRow[]): number {
  const [first = [], second = []] = grid;
  const marked = grid.findIndex((row) => !isMarked(row) || isBanner(row));
  if (marked <= 0 && !namesColumns(grid.filter((row) => !isBanner(row)).map(textsOf))) return 0;
  // Under a header without merges, a second bold row is only a row that stands out.
  const hasMerges = new Set(first).size < first.length;
  if (hasMerges && marked > 1 && marked <= MOST_HEADER_ROWS) return marked;
  return grid.length > 2 && !isBanner(second) && dividesHeader(first, second) ? 2 : 1;
}

function headerOf(rows: GridRow[], width: number): string[] {
  return Array.from({ length: width }, (_, column) => {
    // A file without merges leaves a gap to the right of a group's name.
    const names = rows.map((row, at) =>
      at < rows.length - 1
        ? textsOf(row.slice(0, column + 1)).findLast(Boolean)
        : row[column]?.text,
    );
    return squeeze([...new Set(names)].join(" "));
  });
}

/**
 * The cells of a table in any format, as blocks. A merged cell is repeated in each place that it
 * covers, so that every row stands alone. Only a cell across the whole table is given once.
 */
export function blocksOfGrid(cells: GridRow[]): Block[] {
  const all = withoutEmptyLines(cells);
  const start = all.findIndex((row) => !isTitle(row));
  const grid = all.slice(start);
  if (start === -1 || grid.length < 2) return all.map(paragraphOfRow);

  const headerRows = grid.slice(0, countHeaderRows(grid));
  const units = textsOf(grid[headerRows.length] ?? []);
  const hasUnits =
    headerRows.length > 0 && units.every((text, at) => !text || (at > 0 && UNIT.test(text)));
  const header = headerOf(headerRows, all[0]?.length ?? 0).map((name, at) =>
    hasUnits && units[at] ? `${name} (${units[at]?.replace(/^[([（]|[)\]）]$/g, "")})` : name,
  );
  const repeated = new Set(headerRows.map((row) => textsOf(row).join("\0")));
  const rows = grid
    .map((row) => textsOf(isBanner(row) ? [...row].fill(undefined, 1) : row))
    .slice(headerRows.length + Number(hasUnits))
    .filter((texts) => !repeated.has(texts.join("\0")));
  if (rows.length === 0) return all.map(paragraphOfRow);
  return [...all.slice(0, start).map(paragraphOfRow), { type: "table", header, rows }];
}
