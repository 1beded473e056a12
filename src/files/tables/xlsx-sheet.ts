import type { Archive } from "../archive.js";
import { isPrintMargin } from "../office/xlsx-print.js";
import { type Attributes, CellText, isTrue, relationIn, streamXml } from "./xml.js";

/** A cell as the file stores it. */
export interface StoredCell {
  column: number;
  text: string;
  type: string;
  style: number;
  formula: string;
}

export interface StoredRow {
  line: number;
  hidden: boolean;
  cells: StoredCell[];
}

/** Rows count from 1 and columns from 0. Both ends are included. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** What a sheet says about its cells, before and after them. It is whole once they are read. */
export class SheetLayout {
  readonly hiddenColumns: { left: number; right: number }[] = [];
  readonly merges: Range[] = [];
  readonly links: { range: Range; relation: string; fragment: string }[] = [];
  /** The rows that head a table, or have a filter's buttons. */
  readonly headerRows: number[] = [];
  /** A table's style or a conditional format may put a colour behind any cell. */
  hasOverlays = false;
  hasConditions = false;
  /** The printed headers and footers, with their codes. */
  readonly printMargins: string[] = [];

  note(tag: string, attributes: Attributes): void {
    const { ref = "", min, max, hidden, width, location } = attributes;
    if (tag === "mergeCell") this.merges.push(rangeOf(ref));
    if (tag === "autoFilter" || (tag === "table" && attributes.headerRowCount !== "0"))
      this.headerRows.push(rangeOf(ref).top);
    if (tag === "hyperlink")
      this.links.push({
        range: rangeOf(ref),
        relation: relationIn(attributes),
        fragment: location ? `#${location}` : "",
      });
    if (tag === "tablePart" || tag === "conditionalFormatting") this.hasOverlays = true;
    if (tag === "cfRule") this.hasConditions = true;
    if (tag === "col" && (isTrue(hidden) || Number(width) === 0)) {
      this.hiddenColumns.push({ left: Number(min) - 1, right: Number(max) - 1 });
    }
  }

  /** The text inside a tag that is no part of a cell. */
  noteText(tag: string, text: string): void {
    if (isPrintMargin(tag)) this.printMargins.push(text);
  }

  hides(column: number): boolean {
    return this.hiddenColumns.some(({ left, right }) => left <= column && column <= right);
  }
}

function columnOf(reference: string): number {
  const letters = [...reference.replace(/\d.*/, "")];
  return letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export function rangeOf(range: string): Range {
  const [from = "", to = from] = range.split(":");
  const rowOf = (reference: string) => Number(reference.replace(/\D/g, ""));
  return { top: rowOf(from), bottom: rowOf(to), left: columnOf(from), right: columnOf(to) };
}

/** Streams the rows that the sheet lists, with the cells that it lists, empty or not. */
export async function* readStoredRows(
  archive: Archive,
  part: string,
  layout: SheetLayout,
): AsyncGenerator<StoredRow> {
  const ready: StoredRow[] = [];
  const content = new CellText();
  let row: StoredRow = { line: 0, hidden: false, cells: [] };
  let cell: StoredCell | undefined;
  let inFormula = false;
  let openTag = "";

  function open(tag: string, attributes: Attributes): void {
    const { r, t = "n", s = "0", hidden, ht } = attributes;
    openTag = tag;
    if (tag === "row") {
      row = {
        line: Number(r ?? row.line + 1),
        hidden: isTrue(hidden) || Number(ht) === 0,
        cells: [],
      };
    } else if (tag === "c") {
      const column = r ? columnOf(r) : (row.cells.at(-1)?.column ?? -1) + 1;
      cell = { column, text: "", type: t, style: Number(s), formula: "" };
    } else if (!cell) layout.note(tag, attributes);
    else if (tag === "f") inFormula = true;
    else content.open(tag, attributes);
  }

  function text(text: string): void {
    if (!cell) layout.noteText(openTag, text);
    else if (inFormula) cell.formula += text;
    else content.add(text);
  }

  function close(tag: string): void {
    openTag = "";
    if (tag === "row") ready.push(row);
    else if (tag === "f") inFormula = false;
    else if (tag === "c" && cell) {
      cell.text = content.take();
      row.cells.push(cell);
      cell = undefined;
    } else content.close(tag);
  }

  for await (const _ of streamXml(archive, part, { open, text, close })) yield* ready.splice(0);
}
