import { limits } from "../limits.js";
import type { Block } from "../types.js";
import { type DomNode, squeeze } from "./dom.js";

function rowsOf(table: DomNode): DomNode[][] {
  return table
    .querySelectorAll("tr")
    .map((row) => row.children.filter((cell) => cell.matches("td, th")))
    .filter((cells) => cells.length > 0);
}

/** A table that only arranges a page is read as running text. */
export function isLayoutTable(table: DomNode): boolean {
  if (table.matches("[role=presentation]") || table.querySelector("table, td h1, td h2")) {
    return true;
  }
  const rows = rowsOf(table);
  return rows.length < 2 || rows.every((cells) => cells.length < 2);
}

function spanOf(cell: DomNode, attribute: string, most: number): number {
  return Math.max(1, Math.min(Number(cell.getAttribute(attribute)) || 1, most));
}

/** A merged cell is repeated in each place that it covers, so that every row stands alone. */
function gridOf(rows: DomNode[][], textOf: (cell: DomNode) => string): string[][] {
  const grid: string[][] = rows.map(() => []);
  rows.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left += 1;
      const text = textOf(cell);
      const right = left + spanOf(cell, "colspan", limits.columns - left);
      for (const row of grid.slice(top, top + spanOf(cell, "rowspan", rows.length))) {
        row.length = Math.max(row.length, right);
        row.fill(text, left, right);
      }
    }
  });
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  return grid.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
}

function isMarkedHeader(cells: DomNode[]): boolean {
  return cells.every((cell) => {
    const bold = squeeze(cell.querySelector("strong, b")?.textContent ?? "");
    return cell.matches("th, thead td") || bold === squeeze(cell.textContent);
  });
}

function countHeaderRows(rows: DomNode[][], width: number): number {
  const marked = rows.findIndex((cells) => !isMarkedHeader(cells));
  // Two unmarked columns are usually names and values, with no header.
  if (marked === 0) return width > 2 ? 1 : 0;
  return marked === -1 || marked > 3 ? 1 : marked;
}

export function readHtmlTable(table: DomNode, textOf: (cell: DomNode) => string): Block[] {
  const rows = rowsOf(table);
  const [first] = rows;
  const titleRow = first?.length === 1 ? rows.shift() : undefined;
  const captions = [...table.querySelectorAll("caption"), ...(titleRow ?? [])].map(textOf);
  const grid = gridOf(rows, textOf);
  const columns = grid[0] ?? [];
  const headerRows = grid.slice(0, countHeaderRows(rows, columns.length));
  const header = columns.map((_, column) =>
    squeeze([...new Set(headerRows.map((row) => row[column]))].join(" ")),
  );
  const body = grid.slice(headerRows.length).filter((row) => row.some(Boolean));
  const paragraphs = body.length > 0 ? captions : [...captions, squeeze(header.join(" "))];
  const blocks = paragraphs.filter(Boolean).map((text): Block => ({ type: "paragraph", text }));
  return body.length > 0 ? [...blocks, { type: "table", header, rows: body }] : blocks;
}
