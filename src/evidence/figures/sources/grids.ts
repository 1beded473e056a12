import { linesOf, tableCells } from "./table-cells.js";

/** Rows with the same columns, as text: a table, a list of like items, or a list of records. */
export type Grid = string[][];

const BULLET = /^\s*(?:[-*•·]|\d+[.)、])\s*/;
const BETWEEN_CELLS = /[,:](?!\d)|[，：；;、]|\s[-–—]\s/;
const DEEPEST = 4;
const MOST_ROWS = 50;

function gridsInJson(value: unknown, depth: number): Grid[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (!Array.isArray(value))
    return Object.values(value).flatMap((inner) => gridsInJson(inner, depth + 1));
  if (!value.every((item) => typeof item === "object" && item !== null)) return [];
  const keys = Object.keys(value[0] ?? {});
  return [value.map((item) => keys.map((key) => (typeof item[key] === "string" ? item[key] : "")))];
}

function gridsInText(text: string): Grid[] {
  const lines = linesOf(text);
  const tables = tableCells(lines);
  const grids: Grid[] = [];
  for (const [index, line] of lines.entries()) {
    const cells =
      tables[index]?.map((cell) => cell.text) ??
      (BULLET.test(line.text) ? line.text.replace(BULLET, "").split(BETWEEN_CELLS) : []);
    const isHeader = /^[\s|:-]+$/.test(lines[index + 1]?.text ?? "");
    const last = grids.at(-1);
    if (last?.[0]?.length === cells.length) last.push(cells);
    else grids.push(isHeader ? [] : [cells]);
  }
  return grids;
}

function readGrids(source: string): Grid[] {
  try {
    return gridsInJson(JSON.parse(source), 0);
  } catch {
    return gridsInText(source);
  }
}

export function gridsOf(source: string): Grid[] {
  return readGrids(source).filter(
    (rows) => rows.length > 1 && rows.length <= MOST_ROWS && (rows[0]?.length ?? 0) > 1,
  );
}
