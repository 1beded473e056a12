import { squeeze } from "./dom.js";

/** A run of glyphs, as PDF.js gives it. */
export interface TextRun {
  str: string;
  width: number;
  transform: number[];
}

export interface Cell {
  text: string;
  left: number;
  right: number;
}

export interface Line {
  page: number;
  /** The baseline, measured up from the foot of the page. */
  y: number;
  size: number;
  /** The stretches of text that wide gaps set apart. Running text has one. */
  cells: Cell[];
}

// Gaps are measured in font sizes.
const WORD_GAP = 0.2;
const COLUMN_GAP = 1.1;
const BULLET = /^(?:[-•·▪●◦–]|\d{1,3}[.)、])$/u;

export function textOf(line: Line): string {
  return squeeze(line.cells.map((cell) => cell.text).join(" "));
}

/** Browsers print some Han characters as the radicals that look like them; Word has its own bullets. */
function plainCharacters(text: string): string {
  return text
    .replace(/[\u2f00-\u2fdf]/g, (radical) => radical.normalize("NFKC"))
    .replace(/[\uf0a7\uf0b7\uf06c]/g, "•");
}

function append(line: Line, run: Cell): void {
  const cell = line.cells.at(-1);
  const gap = cell ? (run.left - cell.right) / line.size : 0;
  if (!cell || (gap > COLUMN_GAP && !BULLET.test(cell.text))) {
    line.cells.push(run);
    return;
  }
  const betweenHan = /^\p{Script=Han}{2}$/u.test(cell.text.slice(-1) + run.text.slice(0, 1));
  cell.text += gap > WORD_GAP && !betweenHan ? ` ${run.text}` : run.text;
  cell.right = run.right;
}

/** Keeps the order in which the page was drawn, which follows its columns. */
export function linesOf(runs: TextRun[], page: number): Line[] {
  const lines: Line[] = [];
  for (const { str, width, transform } of runs) {
    if (!str.trim()) continue;
    const [, , skew = 0, scale = 0, left = 0, y = 0] = transform;
    const size = Math.round(Math.hypot(skew, scale) * 2) / 2 || 1;
    let line = lines.at(-1);
    if (!line || Math.abs(line.y - y) > Math.max(size, line.size) / 2) {
      line = { page, y, size, cells: [] };
      lines.push(line);
    }
    if (str.length > textOf(line).length) line.size = size;
    append(line, { text: plainCharacters(str), left, right: left + width });
  }
  return lines;
}
