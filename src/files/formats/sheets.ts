import { InputError } from "../../errors.js";
import { limits } from "../limits.js";
import { openCsv } from "../tables/csv.js";
import { type Merge, openWorkbook } from "../tables/xlsx.js";
import type { Block, Content, RawRow } from "../types.js";

const TITLE_ROWS = 20;
const NAME_LENGTH = 30;

const countFilled = (cells: string[]) => cells.filter(Boolean).length;

function paragraphOf(cells: string[]): Block {
  return { type: "paragraph", text: cells.filter(Boolean).join(" ") };
}

/** The header is the first row that is about as full as the rows near it. */
function findHeader(rows: string[][]): number {
  const counts = rows
    .slice(0, TITLE_ROWS)
    .map((cells) => (/^#./.test(cells[0] ?? "") ? 0 : countFilled(cells)));
  const fullest = Math.max(...counts);
  return counts.findIndex((count) => count > 1 && count * 2 >= fullest);
}

/** Rows above the header, such as a title, are kept as paragraphs. */
function blocksOfRows(raw: RawRow[], merges: Merge[] = []): Block[] {
  const all = raw.map((row) => row.cells);
  const start = findHeader(all);
  if (start === -1 || start === all.length - 1) return all.map(paragraphOf);
  const titles = all.slice(0, start).map(paragraphOf);
  fillMerges(raw.slice(start), merges);
  const table = all.slice(start);
  const used = new Set(table.flatMap((cells) => cells.flatMap((cell, at) => (cell ? [at] : []))));
  const columns = [...used].sort((a, b) => a - b);
  const [header = [], ...rows] = table.map((cells) => columns.map((at) => cells[at] ?? ""));
  return [...titles, tableOf(header, rows)];
}

/** A header with gaps, over a row of words that fills them, is a header of two rows. */
function tableOf(header: string[], rows: string[][]): Block {
  const [second = [], ...rest] = rows;
  const fillsGaps = header.includes("", 1) && header.every((name, at) => name || second[at]);
  const isNames = second.every((cell) => cell.length <= NAME_LENGTH && !/\d/.test(cell));
  if (!fillsGaps || !isNames || rest.length === 0) return { type: "table", header, rows };
  const names = second.map((name, at) => {
    const group = header.slice(0, at + 1).findLast(Boolean);
    return [...new Set([group, name])].filter(Boolean).join(" ");
  });
  return { type: "table", header: names, rows: rest };
}

/** A cell merged downwards, such as a room type beside its three seasons, belongs to each row. */
function fillMerges(rows: RawRow[], merges: Merge[]): void {
  const indexes = new Map(rows.map((row, index) => [row.line, index]));
  for (const { top, bottom, column } of merges) {
    const first = indexes.get(top) ?? rows.length;
    const text = rows[first]?.cells[column] ?? "";
    for (const row of rows.slice(first + 1, first + 1 + bottom - top)) {
      if (row.line <= bottom && text) row.cells[column] = text;
    }
  }
}

export async function readCsvDocument(text: string, name: string): Promise<Content> {
  const rows: RawRow[] = [];
  for await (const row of (await openCsv([text], name)).rows) {
    if (row.error) throw new InputError("table_invalid", `${name}, line ${row.line}: ${row.error}`);
    rows.push(row);
  }
  return { blocks: blocksOfRows(rows) };
}

export async function readXlsxDocument(bytes: Buffer, name: string): Promise<Content> {
  const workbook = await openWorkbook(bytes, name, limits.unpackedDocumentBytes);
  try {
    const sections: Block[][] = [];
    for (const sheet of workbook.sheets.filter(({ hidden }) => !hidden)) {
      const rows: RawRow[] = [];
      const merges: Merge[] = [];
      for await (const row of workbook.rows(sheet, "shown", merges)) rows.push(row);
      if (rows.length === 0) continue;
      const isUnnamed = /^(sheet|工作表) ?\d*$/i.test(sheet.name);
      if (!isUnnamed || sections.length > 0) {
        sections.push([{ type: "heading", level: 2, text: sheet.name }]);
      }
      sections.push(blocksOfRows(rows, merges));
    }
    const notices = workbook.sheets
      .filter(({ hidden }) => hidden)
      .map((sheet) => `The hidden sheet "${sheet.name}" was left out.`);
    return { blocks: sections.flat(), ...(notices.length > 0 && { notices }) };
  } finally {
    workbook.close();
  }
}
