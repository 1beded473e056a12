import type { Block } from "../types.js";
import { squeeze } from "./dom.js";
import { endsSentence, glueBetween, startsItem } from "./lines.js";
import { type Line, textOf } from "./pdf-lines.js";
import { tableAt } from "./pdf-table.js";

const PAGE_NUMBER =
  /^[-–\s]*(?:page |第 ?)?(\d{1,4})(?: ?页)?(?: ?(?:of|\/|[,，/]? ?共) ?\d+(?: ?页)?)?[-–\s]*$/i;
const HEADING_SCALE = 1.12;
const HEADING_LENGTH = 120;

function isPageNumber(line: Line): boolean {
  return Number(PAGE_NUMBER.exec(textOf(line))?.[1]) === line.page;
}

/** Drops page numbers, and a running header or footer after its first appearance. */
function withoutFurniture(pages: Line[][]): Line[] {
  const seen = new Set<string>();
  return pages.flatMap((lines) => {
    const byHeight = lines.toSorted((a, b) => a.y - b.y);
    const edges = new Set([byHeight[0], byHeight.at(-1)]);
    return lines.filter((line) => {
      if (!edges.has(line)) return true;
      const key = `${Math.round(line.y)} ${textOf(line)}`;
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
    amounts.set(line.size, (amounts.get(line.size) ?? 0) + textOf(line).length);
  }
  const [body = 0] = [...amounts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return [...amounts.keys()].filter((size) => size >= body * HEADING_SCALE).sort((a, b) => b - a);
}

const leftOf = (line: Line) => line.cells[0]?.left ?? 0;
const rightOf = (line: Line) => line.cells.at(-1)?.right ?? 0;

function continuesText(above: Line, line: Line): boolean {
  if (above.cells.length > 1 || line.cells.length > 1 || above.size !== line.size) return false;
  const drop = (above.y - line.y) / line.size;
  const isNewColumn = above.page !== line.page || drop < 0;
  if (endsSentence(textOf(above))) return !isNewColumn && drop < 1.7;
  return isNewColumn || drop < 2.2;
}

function paragraphAt(lines: Line[], start: number): Line[] {
  let end = start + 1;
  for (let above = lines[start], line = lines[end]; above && line; line = lines[end]) {
    if (!continuesText(above, line)) break;
    above = line;
    end += 1;
  }
  return lines.slice(start, end);
}

/** A line was wrapped if it nearly fills its column; a shorter one was ended on purpose. */
function joinLines(lines: Line[]): string {
  const widthOf = (line: Line) => rightOf(line) - leftOf(line);
  const column = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const pieces = lines.map((line, index) => {
    const text = textOf(line);
    const above = lines[index - 1];
    if (!above) return text;
    const isFull = widthOf(above) > Math.max(column * 0.8, above.size * 12);
    const wrapped = (isFull || /^\p{Ll}/u.test(text)) && !startsItem(text);
    return (wrapped ? glueBetween(textOf(above), text) : "\n") + text;
  });
  return pieces.join("");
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

/** A PDF knows only where its glyphs are, so structure is read from sizes and gaps. */
export function layOut(pages: Line[][]): Block[] {
  const lines = withoutFurniture(pages);
  const sizes = headingSizes(lines);
  const blocks: Block[] = [];
  for (let start = 0; start < lines.length; ) {
    const found = tableAt(lines, start);
    const paragraph = found ? [] : paragraphAt(lines, start);
    blocks.push(found?.table ?? blockOf(paragraph, sizes));
    start = found?.end ?? start + paragraph.length;
  }
  return blocks;
}
