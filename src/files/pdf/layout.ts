import { widthOf } from "../formats/box.js";
import { squeeze } from "../formats/dom.js";
import { endsSentence, startsItem } from "../formats/lines.js";
import type { Block } from "../types.js";
import { joinWrapped, settleHyphens } from "./hyphens.js";
import { textOf } from "./lines.js";
import { groupsOf } from "./runs.js";
import { tableAt } from "./spaced-tables.js";
import type { Line } from "./types.js";

const PAGE_NUMBER =
  /^[-–\s]*(?:page |第 ?)?(\d{1,4})(?: ?页)?(?: ?(?:of|\/|[,，/]? ?共) ?\d+(?: ?页)?)?[-–\s]*$/i;
const HEADING_SCALE = 1.12;
const HEADING_LENGTH = 120;

const isBold = (line: Line) => line.runs.every((run) => run.bold);
const isPlain = (line: Line) => line.runs.length === 1 && !line.runs[0]?.table;

function isPageNumber(line: Line): boolean {
  return Number(PAGE_NUMBER.exec(textOf(line))?.[1]) === line.page;
}

/** Drops page numbers, and a running header or footer after its first appearance. */
function withoutFurniture(pages: Line[][]): Line[] {
  const seen = new Set<string>();
  return pages.flatMap((lines) => {
    const byHeight = lines.toSorted((a, b) => a.baseline - b.baseline);
    const edges = new Set([byHeight[0], byHeight.at(-1)]);
    return lines.filter((line) => {
      if (!edges.has(line) || line.runs[0]?.table) return true;
      const key = `${Math.round(line.baseline)} ${textOf(line)}`;
      const repeated = seen.has(key);
      seen.add(key);
      return !repeated && !isPageNumber(line);
    });
  });
}

/** The font sizes, largest first, that stand clearly above the one with the most text. */
function headingSizes(lines: Line[]): number[] {
  const amounts = new Map<number, number>();
  for (const line of lines) {
    const amount = JSON.stringify(line.runs[0]?.table ?? textOf(line)).length;
    amounts.set(line.size, (amounts.get(line.size) ?? 0) + amount);
  }
  const [body = 0] = [...amounts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return [...amounts.keys()].filter((size) => size >= body * HEADING_SCALE).sort((a, b) => b - a);
}

function continuesText(above: Line, line: Line): boolean {
  if (!isPlain(above) || !isPlain(line) || above.size !== line.size) return false;
  if (above.runs[0]?.ocr !== line.runs[0]?.ocr) return false;
  if (isBold(above) !== isBold(line) && !/^\p{Ll}/u.test(textOf(line))) return false;
  const drop = (line.baseline - above.baseline) / line.size;
  const isNewColumn = above.page !== line.page || drop < 0;
  if (endsSentence(textOf(above))) return !isNewColumn && drop < 1.7;
  return isNewColumn || drop < 2.2;
}

function paragraphAt(lines: Line[], start: number): Line[] {
  let end = start + 1;
  for (let above = lines[start], line = lines[end]; above && line; line = lines[end]) {
    if (!continuesText(above, line) || tableAt(lines, end)) break;
    above = line;
    end += 1;
  }
  return lines.slice(start, end);
}

/** A line was wrapped if it nearly fills its column; a shorter one was ended on purpose. */
function joinLines(lines: Line[]): string {
  const column = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const sentences = groupsOf(lines, (_, above, line) => {
    const isFull = widthOf(above) > Math.max(column * 0.8, above.size * 12);
    return (isFull || /^\p{Ll}/u.test(textOf(line))) && !startsItem(textOf(line));
  });
  return sentences.map((group) => joinWrapped(group.map(textOf))).join("\n");
}

function blockOf(lines: Line[], sizes: number[]): Block {
  const [first] = lines;
  const text = joinLines(lines);
  const rank = sizes.indexOf(first?.size ?? 0);
  if (rank === -1 || text.length > HEADING_LENGTH || /[.。]$/.test(text)) {
    return { type: "paragraph", text };
  }
  return { type: "heading", level: Math.min(rank + 1, 6), text: squeeze(text) };
}

function blocksAt(lines: Line[], start: number, sizes: number[]): { blocks: Block[]; end: number } {
  const ruled = lines[start]?.runs[0]?.table;
  const table = ruled ? { blocks: ruled, end: start + 1 } : tableAt(lines, start);
  if (table) return table;
  const paragraph = paragraphAt(lines, start);
  return { blocks: [blockOf(paragraph, sizes)], end: start + paragraph.length };
}

/** Joins a table that goes on over the page, with no header or the same, and says whether it did. */
function appendToTable(before: Block | undefined, block: Block | undefined): boolean {
  if (before?.type !== "table" || block?.type !== "table" || before.ocr !== block.ocr) return false;
  const isSame = block.header.every((name, at) => !name || name === before.header[at]);
  if (!isSame || block.header.length !== before.header.length) return false;
  before.rows.push(...block.rows);
  return true;
}

/** A PDF knows only where its glyphs are, so structure is read from sizes, gaps and rules. */
export function layOut(pages: Line[][]): Block[] {
  const lines = withoutFurniture(pages);
  const sizes = headingSizes(lines);
  const all: Block[] = [];
  for (let start = 0; start < lines.length; ) {
    const { blocks, end } = blocksAt(lines, start, sizes);
    if (lines.slice(start, end).some((line) => line.runs.some((run) => run.ocr))) {
      for (const block of blocks) block.ocr = true;
    }
    const opensPage = lines[start - 1]?.page !== lines[start]?.page;
    if (opensPage && appendToTable(all.at(-1), blocks[0])) blocks.shift();
    all.push(...blocks);
    start = end;
  }
  return settleHyphens(all);
}
