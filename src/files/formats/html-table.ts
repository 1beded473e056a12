import { limits } from "../limits.js";
import type { Block } from "../types.js";
import { type DomNode, squeeze } from "./dom.js";
import { blocksOfGrid, type GridRow } from "./grid.js";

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

function isMarked(cell: DomNode): boolean {
  if (cell.localName === "th" || cell.parentElement?.parentElement?.localName === "thead")
    return true;
  const bold = cell.children.length > 0 ? cell.querySelectorAll("strong, b") : [];
  return squeeze(bold.map((node) => node.textContent).join("")) === squeeze(cell.textContent);
}

function gridOf(rows: DomNode[][], textOf: (cell: DomNode) => string): GridRow[] {
  const grid: GridRow[] = rows.map(() => []);
  rows.forEach((nodes, top) => {
    let left = 0;
    for (const node of nodes) {
      while (grid[top]?.[left] !== undefined) left += 1;
      const cell = { text: textOf(node), marked: isMarked(node) };
      const width = spanOf(node, "colspan", limits.columns - left);
      for (const row of grid.slice(top, top + spanOf(node, "rowspan", rows.length))) {
        row.length = Math.max(row.length, left + width);
        row.fill(cell, left, left + width);
      }
    }
  });
  return grid;
}

export function readHtmlTable(table: DomNode, textOf: (cell: DomNode) => string): Block[] {
  const captions = table.querySelectorAll("caption").map(textOf).filter(Boolean);
  return [
    ...captions.map((text): Block => ({ type: "paragraph", text })),
    ...blocksOfGrid(gridOf(rowsOf(table), textOf)),
  ];
}
