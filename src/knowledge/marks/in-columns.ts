import type { Block, Table } from "../../files/types.js";
import { marksStaff } from "./in-rows.js";
import { isStamp, stampsColumn } from "./stamps.js";

/** A column that is named just "Staff only" marks rows instead. */
const isInternal = (label: string): boolean => !marksStaff(label) && stampsColumn(label);

/** Where the reader saw no header, "Notes (internal)" is one, but "For staff only" may be a value. */
function labelsOf({ header, rows: [first = []] }: Table): string[] {
  return header.some(Boolean) ? header : first.map((cell) => (isStamp(cell) ? "" : cell));
}

/** The blocks without the columns whose header is stamped, and those headers. */
export function withoutInternalColumns(all: Block[]): { blocks: Block[]; columns: string[] } {
  const columns = new Set<string>();
  const blocks = all.flatMap((block): Block[] => {
    if (block.type !== "table") return [block];
    const labels = labelsOf(block);
    const internal = labels.filter(isInternal);
    if (internal.length === 0) return [block];
    for (const label of internal) columns.add(label);
    const shown = (cells: string[]) =>
      cells.filter((_, at) => !internal.includes(labels[at] ?? ""));
    const header = shown(block.header);
    return header.length > 0 ? [{ ...block, header, rows: block.rows.map(shown) }] : [];
  });
  return { blocks, columns: [...columns] };
}
