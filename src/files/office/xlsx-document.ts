import type { Archive } from "../archive.js";
import type { GridCell, GridRow } from "../formats/grid.js";
import { addressAfter, raised, struck } from "../formats/plain-text.js";
import { blocksOfSheet, type SheetRow } from "../formats/sheets.js";
import { limits } from "../limits.js";
import { leftOut } from "../problems.js";
import { openWorkbook, type Sheet, type Workbook } from "../tables/xlsx.js";
import { type Range, SheetLayout, type StoredCell, type StoredRow } from "../tables/xlsx-sheet.js";
import type { CellStyle } from "../tables/xlsx-styles.js";
import { readXml } from "../tables/xml.js";
import type { Block, Content } from "../types.js";
import { isSet, textOfBody } from "./drawing-text.js";
import {
  ancestorOf,
  childAt,
  countPictures,
  descendantsOf,
  pictureNotices,
  type Relations,
  readPart,
  readRelations,
  targetOf,
} from "./package.js";
import { effectOn, type Place, type Rule, readRules } from "./xlsx-conditions.js";
import type { Value } from "./xlsx-formula.js";
import { printedTexts } from "./xlsx-print.js";

const UNNAMED = /^(sheet|工作表) ?\d*$/i;
const NAME_ROWS = 20;
const LINK_FORMULA = /^HYPERLINK\(\s*"([^"]+)"\s*[,)]/i;

/** The text boxes that float over a sheet. */
async function readDrawing(archive: Archive, part: string | undefined) {
  const drawing = part ? await readPart(archive, part) : undefined;
  const relations = part ? await readRelations(archive, part) : new Map();
  const blocks = descendantsOf(drawing, "sp")
    // The fallback of a slicer or an equation holds only a message for older programs.
    .filter((box) => !isSet(childAt(box, "nvSpPr/cNvPr"), "hidden") && !ancestorOf(box, "Fallback"))
    .map((box) => textOfBody(childAt(box, "txBody"), relations))
    .filter(Boolean)
    .map((text): Block => ({ type: "paragraph", text }));
  return { blocks, notices: pictureNotices(countPictures(drawing)) };
}

function markedUp(shown: string, cell: StoredCell, style: CellStyle, ruledOut: boolean): string {
  const text = style.raised ? raised(shown) : shown;
  // Where a part of the text is marked, the rest has a font of its own too.
  const isStruck = ruledOut || (style.struck && !text.includes("~~"));
  const marked = isStruck ? struck(text.replaceAll("~~", "")) : text;
  return marked + addressAfter(text, LINK_FORMULA.exec(cell.formula)?.[1] ?? "#");
}

/** One sheet as a person sees it in Excel. */
class ShownSheet {
  private readonly layout = new SheetLayout();
  private readonly stored: StoredRow[] = [];
  /** The cells with a value, by the number of their row. */
  private readonly grid = new Map<number, GridRow>();
  private readonly assumedSigns = new Set<string>();
  private readonly storedByLine = new Map<number, StoredRow>();
  private rules: Rule[] = [];
  private blankedCells = 0;
  private doubtfulCells = 0;
  private unsavedFormulas = 0;

  constructor(
    private readonly workbook: Workbook,
    private readonly sheet: Sheet,
  ) {}

  async read(): Promise<Required<Pick<Content, "blocks" | "notices" | "unseen" | "labels">>> {
    for await (const row of this.workbook.rows(this.sheet, this.layout)) this.stored.push(row);
    for (const row of this.stored) this.storedByLine.set(row.line, row);
    const { archive, overlays } = this.workbook;
    if (this.layout.hasConditions) this.rules = await readRules(archive, this.sheet.part, overlays);
    const relations = await readRelations(archive, this.sheet.part);
    for (const { type, target } of relations.values()) {
      if (type === "table")
        await readXml(archive, target, {
          open: (tag, attributes) => this.layout.note(tag, attributes),
        });
    }
    for (const row of this.stored) this.grid.set(row.line, this.cellsOf(row));
    this.addLinks(relations);
    const drawing = await readDrawing(archive, targetOf(relations, "drawing"));
    const notices = [...this.notices(), ...drawing.notices].map(
      (notice) => `Sheet "${this.sheet.name}": ${notice}`,
    );
    for (const merge of this.layout.merges) this.fill(merge);
    return {
      blocks: [...blocksOfSheet(this.visibleRows()), ...drawing.blocks],
      notices,
      unseen: this.unseen(),
      labels: [this.sheet.name, ...this.layout.printMargins.flatMap(printedTexts)],
    };
  }

  private cellsOf({ line, cells: stored }: StoredRow): GridRow {
    const cells: GridRow = [];
    for (const cell of stored.filter(({ column }) => column < limits.columns)) {
      const { bold, centredAcross } = this.workbook.styleOf(cell);
      const text = this.shownText(cell, line);
      if (text)
        cells[cell.column] = { text, marked: bold || this.layout.headerRows.includes(line) };
      else if (centredAcross) cells[cell.column] = cells[cell.column - 1];
    }
    return cells;
  }

  private valueAt({ line, column }: Place): Value {
    const cell = this.storedByLine.get(line)?.cells.find((each) => each.column === column);
    if (!cell?.text && !cell?.formula) return null;
    if (cell.type === "b") return cell.text === "1";
    if (cell.type === "n") return cell.text ? Number(cell.text) : undefined;
    return /^[de]$/.test(cell.type) ? undefined : this.workbook.textOf(cell, "stored");
  }

  private shownText(cell: StoredCell, line: number): string {
    const style = this.workbook.styleOf(cell);
    const shown = this.workbook.textOf(cell, "shown");
    const isWhiteOnWhite = style.white && !style.filled && !this.layout.hasOverlays;
    if (cell.formula && !cell.text && cell.type !== "str") this.unsavedFormulas += 1;
    const place = { line, column: cell.column, isFilled: Boolean(style.filled) };
    const effect = shown && effectOn(place, this.rules, (other) => this.valueAt(other));
    if (effect === "doubtful") {
      this.doubtfulCells += 1;
      return "";
    }
    if (!shown || isWhiteOnWhite || effect === "hidden") {
      if (this.workbook.textOf(cell, "stored")) this.blankedCells += 1;
      return "";
    }
    if (style.assumedSign && cell.type === "n") this.assumedSigns.add(style.assumedSign);
    return markedUp(shown, cell, style, effect === "struck");
  }

  private addLinks(relations: Relations): void {
    for (const { range, relation, fragment } of this.layout.links) {
      const cell = this.grid.get(range.top)?.[range.left];
      if (cell)
        cell.text += addressAfter(cell.text, (relations.get(relation)?.target ?? "") + fragment);
    }
  }

  /** A merged cell belongs to each row and column that it covers, and hides what they held. */
  private fill({ top, bottom, left, right }: Range): void {
    const cell: GridCell | undefined = this.grid.get(top)?.[left];
    const end = Math.min(right + 1, limits.columns);
    for (let line = top; line <= Math.min(bottom, top + this.grid.size); line += 1) {
      const cells = this.grid.get(line);
      // A row that holds nothing else only makes the cell taller.
      if (!cells || (line > top && !cells.some(Boolean))) continue;
      cells.length = Math.max(cells.length, end);
      cells.fill(cell, left, end);
    }
  }

  private visibleRows(): SheetRow[] {
    const rows: SheetRow[] = [];
    let nextLine = 1;
    for (const { line, hidden } of this.stored) {
      const all = [...(this.grid.get(line) ?? [])];
      const cells = all.filter((_, column) => !this.layout.hides(column));
      if (!hidden && cells.some(Boolean)) rows.push({ cells, afterGap: line > nextLine });
      if (cells.some(Boolean) || (hidden && line === nextLine)) nextLine = line + 1;
    }
    return rows;
  }

  private unseen(): string[] {
    const top = [...this.grid.values()].slice(0, NAME_ROWS);
    return top.flatMap((row) =>
      row.flatMap((cell, at) => (cell && this.layout.hides(at) ? cell.text : [])),
    );
  }

  private notices(): string[] {
    const filled = [...this.grid.values()].flatMap((row) =>
      row.flatMap((cell, at) => (cell ? at : [])),
    );
    const columns = [...new Set(filled)].filter((column) => this.layout.hides(column));
    const rows = this.stored.filter((row) => row.hidden && this.grid.get(row.line)?.some(Boolean));
    return [
      ...leftOut("Hidden columns were", columns.length),
      ...leftOut("Hidden rows were", rows.length),
      ...leftOut("Cells that their format hides were", this.blankedCells),
      ...leftOut(
        "A conditional format that strikes or hides cannot be worked out, so its cells were",
        this.doubtfulCells,
      ),
      ...leftOut("Formulas that were never calculated and saved were", this.unsavedFormulas),
      ...[...this.assumedSigns].map(
        (sign) => `A currency format names no currency, and was read as ${sign}.`,
      ),
    ];
  }
}

export async function readXlsxDocument(bytes: Buffer, name: string): Promise<Content> {
  const workbook = await openWorkbook(bytes, name, limits.unpackedDocumentBytes);
  try {
    const sections: Block[][] = [];
    const notices: string[] = [];
    const unseen: string[] = [];
    const labels: string[] = [];
    for (const sheet of workbook.sheets) {
      if (sheet.hidden) {
        notices.push(`The hidden sheet "${sheet.name}" was left out.`);
        continue;
      }
      const shown = await new ShownSheet(workbook, sheet).read();
      notices.push(...shown.notices);
      unseen.push(...shown.unseen);
      if (shown.blocks.length === 0) continue;
      labels.push(...shown.labels);
      if (!UNNAMED.test(sheet.name) || sections.length > 0) {
        sections.push([{ type: "heading", level: 2, text: sheet.name }]);
      }
      sections.push(shown.blocks);
    }
    return { blocks: sections.flat(), notices, labels, ...(unseen.length > 0 && { unseen }) };
  } finally {
    workbook.close();
  }
}
