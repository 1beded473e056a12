import { InputError } from "../../errors.js";
import { openCsv } from "../tables/csv.js";
import type { Block, Content } from "../types.js";
import { blocksOfGrid, type GridRow, paragraphOfRow } from "./grid.js";
import { isFigure, namesColumns } from "./header-row.js";

/** A row of a sheet or of a CSV file that holds something. */
export interface SheetRow {
  cells: GridRow;
  /** An empty row stands above it. */
  afterGap: boolean;
}

const TITLE_ROWS = 20;
const CODE_FENCE = /^```\w*$/;
const COMMENT = /^#./;

/** A row with such a cell is no header, and must keep the column that says who may see it. */
const FLAG = /^(?:y|n|yes|no|true|false|x|[✓✔√]|staff|internal|private|public|是|否|内部|公开)$/i;

const isValue = (text: string, column: number) => isFigure(text) || (column > 0 && FLAG.test(text));
const filledIn = ({ cells }: SheetRow) => [...new Set(cells)].filter((cell) => cell?.text);
const textsOf = ({ cells }: SheetRow) => Array.from(cells, (cell) => cell?.text ?? "");

/** The table starts at the first row that is about as full as the rows near it. */
function findStart(rows: SheetRow[]): number {
  const counts = rows.slice(0, TITLE_ROWS).map((row) => {
    if (filledIn(row).length < 2 || COMMENT.test(row.cells[0]?.text ?? "")) return 0;
    return textsOf(row).filter(Boolean).length;
  });
  const fullest = Math.max(...counts);
  const start = counts.findIndex((count) => count > 1 && count * 2 >= fullest);
  // "Exported on, 1 March" above an empty row is a note, where a fuller row follows.
  const next = rows.findIndex((row, at) => at > start && row.afterGap && counts[at] === fullest);
  const isNote = next !== -1 && counts.slice(0, next).every((count) => count < fullest);
  return isNote && next - start <= 3 ? next : start;
}

/** After an empty row, words above figures are the header of another table, under its own title. */
function startsTable(rows: SheetRow[], at: number): boolean {
  if (!rows[at]?.afterGap) return false;
  const near = rows.slice(at, at + 6);
  const first = near.findIndex((row) => filledIn(row).length > 1);
  const [top, ...below] = near.slice(first);
  if (first === -1 || !top || below.length === 0 || textsOf(top).some(isValue)) return false;
  const isAboveFigures = below.some((row) => textsOf(row).some(isFigure));
  const isMarked = filledIn(top).every((cell) => cell?.marked);
  return isMarked || (isAboveFigures && namesColumns([top, ...below].map(textsOf)));
}

function blocksOfTable(rows: SheetRow[]): Block[] {
  const start = findStart(rows);
  const grid = rows.map((row) => row.cells);
  if (start === -1) return grid.map(paragraphOfRow);
  return [...grid.slice(0, start).map(paragraphOfRow), ...blocksOfGrid(grid.slice(start))];
}

/** The tables of a sheet, one under the other. Rows above a header are kept as paragraphs. */
export function blocksOfSheet(rows: SheetRow[]): Block[] {
  const starts = [...rows.keys()].filter((at) => at === 0 || startsTable(rows, at));
  return starts.flatMap((start, index) => blocksOfTable(rows.slice(start, starts[index + 1])));
}

export async function readCsvDocument(text: string, name: string): Promise<Content> {
  const rows: SheetRow[] = [];
  let nextLine = 1;
  for await (const { line, cells, error } of (await openCsv([text], name)).rows) {
    if (error) throw new InputError("table_invalid", `${name}, line ${line}: ${error}`);
    if (CODE_FENCE.test(cells.join(""))) continue;
    rows.push({ cells: cells.map((cell) => ({ text: cell })), afterGap: line > nextLine });
    nextLine = line + cells.join("").split("\n").length;
  }
  // Some programs on Windows leave an empty line after every row.
  const isDoubleSpaced = rows.slice(1).every((row) => row.afterGap);
  return {
    blocks: blocksOfSheet(isDoubleSpaced ? rows.map((row) => ({ ...row, afterGap: false })) : rows),
  };
}
