import { posix } from "node:path";
import { TooLargeError } from "../../errors.js";
import { type Archive, openArchive } from "../archive.js";
import { limits } from "../limits.js";
import type { RawRow } from "../types.js";
import { SharedStrings } from "./shared-strings.js";
import { formatNumber, type NumberStyle, readNumberFormats } from "./xlsx-numbers.js";
import { type Attributes, CellText, readXml, streamXml } from "./xml.js";

export interface Sheet {
  name: string;
  part: string;
  hidden: boolean;
}

/** The rows that a merged cell covers in its first column. */
export interface Merge {
  top: number;
  bottom: number;
  column: number;
}

export interface Workbook {
  sheets: Sheet[];
  /** Streams the rows that hold anything. Merged ranges are added to `merges` at the end. */
  rows(sheet: Sheet, style: NumberStyle, merges?: Merge[]): AsyncGenerator<RawRow>;
  close(): void;
}

type ReadCell = (text: string, cell: Attributes) => string;

function columnOf(reference: string): number {
  const letters = [...reference.replace(/\d.*/, "")];
  return letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function mergeOf(range: string): Merge {
  const [top = 0, bottom = top] = range.match(/\d+/g)?.map(Number) ?? [];
  return { top, bottom, column: columnOf(range) };
}

async function readContents(archive: Archive) {
  const parts = new Map<string | undefined, string>();
  await readXml(archive, "xl/_rels/workbook.xml.rels", {
    open(_, { Id, Type, Target }) {
      if (!Target) return;
      const part = posix.resolve("/xl", Target).slice(1);
      parts.set(Id, part).set(posix.basename(Type ?? ""), part);
    },
  });
  const sheets: Sheet[] = [];
  let from1904 = false;
  await readXml(archive, "xl/workbook.xml", {
    open(tag, attributes) {
      if (tag === "workbookPr") from1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
      if (tag !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const hidden = /hidden/i.test(attributes.state ?? "");
      sheets.push({ name: attributes.name ?? "", part: parts.get(id) ?? "", hidden });
    },
  });
  return { sheets, from1904, styles: parts.get("styles"), strings: parts.get("sharedStrings") };
}

async function readStrings(archive: Archive, part: string, strings: SharedStrings): Promise<void> {
  const content = new CellText();
  await readXml(archive, part, {
    open: (tag) => content.enter(tag, true),
    text: (text) => content.add(text),
    close: (tag) => (tag === "si" ? strings.add(content.take()) : content.enter(tag, false)),
  });
}

/** Only cells with a value take any room, so a style far out in the sheet costs nothing. */
async function* readRows(archive: Archive, sheet: Sheet, readCell: ReadCell, merges?: Merge[]) {
  const ready: RawRow[] = [];
  const content = new CellText();
  let row: RawRow = { line: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;

  function open(tag: string, attributes: Attributes): void {
    if (tag === "row") {
      row = { line: Number(attributes.r ?? row.line + 1), cells: [], sheet: sheet.name };
      column = -1;
    } else if (tag === "c") {
      cell = attributes;
      column = cell.r ? columnOf(cell.r) : column + 1;
    } else if (tag === "mergeCell") merges?.push(mergeOf(attributes.ref ?? ""));
    else content.enter(tag, true);
  }

  function endCell(): void {
    const stored = content.take();
    const text = stored && readCell(stored, cell);
    if (!text) return;
    while (row.cells.length < Math.min(column, limits.columns)) row.cells.push("");
    row.cells.push(text);
  }

  function close(tag: string): void {
    if (tag === "c") endCell();
    else if (tag === "row" && row.cells.length > 0) ready.push(row);
    else content.enter(tag, false);
  }

  const handlers = { open, close, text: (text: string) => content.add(text) };
  for await (const _ of streamXml(archive, sheet.part, handlers)) yield* ready.splice(0);
}

function checkWidth(row: RawRow, name: string): RawRow {
  if (row.cells.length <= limits.columns) return row;
  throw new TooLargeError(
    "row_too_large",
    `${name}, sheet "${row.sheet}", row ${row.line} has a value past column ${limits.columns}.`,
    { fix: "Delete it, or move it next to the table." },
  );
}

export async function openWorkbook(
  source: string | Buffer,
  name: string,
  maxUnpacked: number,
): Promise<Workbook> {
  const archive = await openArchive(source, name, maxUnpacked);
  const strings = new SharedStrings();
  const isThere = (part?: string): part is string => part !== undefined && archive.has(part);
  function close(): void {
    strings.close();
    archive.close();
  }

  try {
    const { sheets, from1904, ...parts } = await readContents(archive);
    const formats = isThere(parts.styles) ? await readNumberFormats(archive, parts.styles) : [];
    if (isThere(parts.strings)) await readStrings(archive, parts.strings, strings);

    async function* rows(sheet: Sheet, style: NumberStyle, merges?: Merge[]) {
      const readCell: ReadCell = (text, { t: type = "n", s: styleIndex = "0" }) => {
        if (type === "s") return strings.get(Number(text));
        if (type === "b") return text === "1" ? "TRUE" : "FALSE";
        if (type !== "n" || Number.isNaN(Number(text))) return text;
        const pattern = formats[Number(styleIndex)] ?? "General";
        return formatNumber(Number(text), pattern, { style, from1904 });
      };
      for await (const row of readRows(archive, sheet, readCell, merges)) {
        yield checkWidth(row, name);
      }
    }
    return { sheets, rows, close };
  } catch (error) {
    close();
    throw error;
  }
}
