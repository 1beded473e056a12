import type { Block, Table } from "../../files/types.js";
import { combine, describeMarks } from "../attributes.js";
import type { Attributes } from "./attributes.js";
import { saysPrivate } from "./in-fields.js";
import {
  type MarkName,
  markNamed,
  readMark,
  refuseMisspelt,
  spelling,
  UnclearMark,
  yesOrNo,
} from "./spelling.js";

/** The rows of a file that carry the same marks. Prose goes with the rows that carry none. */
export interface Part {
  /** What sets its id apart from the file's. Empty for the main part. */
  suffix: string;
  marks: Attributes;
  blocks: Block[];
}

export const STAFF_PART = "#staff-only";

/** Fewer than in front matter: a column "Private" or "Access" is as likely about a beach. */
const AUDIENCE_COLUMN = /^(?:visibility|audience|可见性|密级)$/;
const PRIVATE_COLUMN = /^(?:(?:is)?internal|confidential|内部|保密)$/;

const isAudience = (label: string): boolean =>
  [AUDIENCE_COLUMN, PRIVATE_COLUMN].some((names) => names.test(spelling(label)));
export const marksStaff = (label: string): boolean =>
  markNamed(label) === "staffOnly" || isAudience(label);

/** "Scope" and "Valid from" head ordinary columns, such as next summer's rates. `validFrom` does not. */
function markOfColumn(label: string): MarkName | undefined {
  const name = markNamed(label);
  const isSpeltAsSetting = /^[a-z][\w-]*$/.test(label.trim());
  if (name) return name === "staffOnly" || isSpeltAsSetting ? name : undefined;
  if (/^sta/i.test(label) || (isSpeltAsSetting && label.startsWith("v"))) refuseMisspelt(label);
  return undefined;
}

/** Under "Internal", anything but a blank or a no is a yes, or a note for staff. */
function keepsRowPrivate(label: string, cell: string): boolean {
  if (!PRIVATE_COLUMN.test(spelling(label))) return isAudience(label) && saysPrivate([label, cell]);
  return yesOrNo(cell) ?? spelling(cell) !== "";
}

function marksOfRow(names: (MarkName | undefined)[], header: string[], row: string[]): Attributes {
  if (header.some((label, at) => keepsRowPrivate(label, row[at] ?? ""))) return { staffOnly: true };
  try {
    const marks = combine(
      ...names.map((name, at) =>
        name && row[at]?.trim() ? readMark(name, header[at] ?? name, row[at]) : {},
      ),
    );
    const { staffOnly, ...others } = marks;
    return staffOnly ? { staffOnly } : others;
  } catch (error) {
    if (!(error instanceof UnclearMark)) throw error;
    const cell = row[header.indexOf(error.written)] ?? "";
    throw new UnclearMark(cell, `in the row "${row[0]?.slice(0, 40)}", ${error.message}`);
  }
}

function suffixOf(marks: Attributes): string {
  const words = describeMarks(marks).replace(/,? /g, "-");
  return words && `#${words}`;
}

/** A reader cannot always tell a header from a row, but a mark's name settles it. */
function withHeader(table: Table): Table {
  const [first = [], ...rows] = table.rows;
  const isHeader =
    !table.header.some(Boolean) && first.some((cell) => markOfColumn(cell) ?? isAudience(cell));
  return isHeader ? { ...table, header: first, rows } : table;
}

/** The rows that a hidden column marks cannot be told from the others. */
export function refuseHiddenMark(unseen: string[]): void {
  const name = unseen.find(marksStaff);
  if (!name) return;
  throw new UnclearMark(name, `"${name}" is hidden, and may be a mark. Unhide or delete it.`);
}

function splitBlock(block: Block): Part[] {
  const whole = [{ suffix: "", marks: {}, blocks: [block] }];
  if (block.type !== "table") return whole;
  const table = withHeader(block);
  const names = table.header.map(markOfColumn);
  const hasMarks = names.some(Boolean) || table.header.some(isAudience);
  return hasMarks && table.rows.length > 0 ? splitTable(table, names) : whole;
}

function splitTable(table: Table, names: (MarkName | undefined)[]): Part[] {
  const shown = (cells: string[]): string[] => cells.filter((_, at) => names[at] !== "staffOnly");
  const parts = new Map<string, Part & { blocks: [Table] }>();
  for (const row of table.rows) {
    const marks = marksOfRow(names, table.header, row);
    const suffix = suffixOf(marks);
    const empty: Table = { ...table, header: shown(table.header), rows: [] };
    const part = parts.get(suffix) ?? { suffix, marks, blocks: [empty] };
    part.blocks[0].rows.push(shown(row));
    parts.set(suffix, part);
  }
  return [...parts.values()];
}

export const hasStaffColumn = (blocks: Block[]): boolean =>
  blocks.some((block) => block.type === "table" && withHeader(block).header.some(marksStaff));

/** Marks belong to documents, so rows that a column marks become documents of their own. */
export function partsByRowMarks(blocks: Block[]): Part[] {
  const parts = new Map<string, Part>();
  let heading: Block[] = [];
  for (const block of blocks) {
    if (block.type === "heading") heading = [block];
    for (const piece of splitBlock(block)) {
      const part = parts.get(piece.suffix) ?? { ...piece, blocks: [] };
      if (piece.suffix) part.blocks.push(...heading);
      part.blocks.push(...piece.blocks);
      parts.set(piece.suffix, part);
    }
  }
  return [...parts.values()];
}
