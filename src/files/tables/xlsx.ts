import { TooLargeError } from "../../errors.js";
import { type Archive, openArchive } from "../archive.js";
import { limits } from "../limits.js";
import { readRelations, targetOf } from "../office/package.js";
import type { RawRow } from "../types.js";
import { SharedStrings } from "./shared-strings.js";
import { formatNumber, formatText, type NumberStyle } from "./xlsx-numbers.js";
import { readStoredRows, SheetLayout, type StoredCell, type StoredRow } from "./xlsx-sheet.js";
import { type CellStyle, type Overlay, readCellStyles } from "./xlsx-styles.js";
import { CellText, isTrue, readXml, relationIn } from "./xml.js";

const MAIN = "xl/workbook.xml";
const HIDDEN_ROW =
  "The row is hidden in the sheet. Unhide it, or clear the filter, to have it read.";

export interface Sheet {
  name: string;
  part: string;
  hidden: boolean;
}

export class Workbook {
  readonly sheets: Sheet[] = [];
  overlays: Overlay[] = [];
  private readonly strings = new SharedStrings();
  private styles: CellStyle[] = [];
  private from1904 = false;

  constructor(
    readonly archive: Archive,
    private readonly name: string,
  ) {}

  async load(): Promise<void> {
    const relations = await readRelations(this.archive, MAIN);
    await readXml(this.archive, MAIN, {
      open: (tag, attributes) => {
        if (tag === "workbookPr") this.from1904 ||= isTrue(attributes.date1904);
        if (tag !== "sheet") return;
        const part = relations.get(relationIn(attributes))?.target ?? "";
        const hidden = /hidden/i.test(attributes.state ?? "");
        this.sheets.push({ name: attributes.name ?? "", part, hidden });
      },
    });
    const styles = targetOf(relations, "styles") ?? "";
    if (this.archive.has(styles)) {
      ({ styles: this.styles, overlays: this.overlays } = await readCellStyles(
        this.archive,
        styles,
      ));
    }
    const strings = targetOf(relations, "sharedStrings") ?? "";
    if (this.archive.has(strings)) await this.loadStrings(strings);
  }

  private async loadStrings(part: string): Promise<void> {
    const content = new CellText();
    await readXml(this.archive, part, {
      open: (tag, attributes) => content.open(tag, attributes),
      text: (text) => content.add(text),
      close: (tag) => (tag === "si" ? this.strings.add(content.take()) : content.close(tag)),
    });
  }

  styleOf(cell: StoredCell): CellStyle {
    return this.styles[cell.style] ?? { pattern: "General" };
  }

  textOf(cell: StoredCell, style: NumberStyle): string {
    if (!cell.text) return "";
    if (cell.type === "b") return cell.text === "1" ? "TRUE" : "FALSE";
    const { pattern } = this.styleOf(cell);
    if (cell.type === "n" && !Number.isNaN(Number(cell.text))) {
      return formatNumber(Number(cell.text), pattern, { style, from1904: this.from1904 });
    }
    const text = cell.type === "s" ? this.strings.get(Number(cell.text)) : cell.text;
    return style === "shown" ? formatText(text, pattern) : text;
  }

  async *rows(sheet: Sheet, layout: SheetLayout): AsyncGenerator<StoredRow> {
    for await (const row of readStoredRows(this.archive, sheet.part, layout)) {
      if (row.cells.some((cell) => cell.text && cell.column >= limits.columns)) {
        throw new TooLargeError(
          "row_too_large",
          `${this.name}, sheet "${sheet.name}", row ${row.line} has a value past column ${limits.columns}.`,
          { fix: "Delete it, or move it next to the table." },
        );
      }
      yield row;
    }
  }

  /** Streams the rows that hold anything, with unrounded numbers and ISO dates. */
  async *records(sheet: Sheet): AsyncGenerator<RawRow> {
    for await (const { line, hidden, cells: stored } of this.rows(sheet, new SheetLayout())) {
      const cells: string[] = [];
      for (const cell of stored) {
        const text = this.textOf(cell, "stored");
        if (text) cells[cell.column] = text;
      }
      if (cells.length === 0) continue;
      const row = { line, sheet: sheet.name, cells: Array.from(cells, (text) => text ?? "") };
      yield hidden ? { ...row, error: HIDDEN_ROW } : row;
    }
  }

  close(): void {
    this.strings.close();
    this.archive.close();
  }
}

export async function openWorkbook(
  source: string | Buffer,
  name: string,
  maxUnpacked: number,
): Promise<Workbook> {
  const workbook = new Workbook(await openArchive(source, name, maxUnpacked), name);
  await workbook.load().catch((error) => {
    workbook.close();
    throw error;
  });
  return workbook;
}
