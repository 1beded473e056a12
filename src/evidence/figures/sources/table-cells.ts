import { allMatches, type Span } from "../../../text/index.js";

export interface Cell extends Span {
  /** Its column's header. */
  label: string;
}

const LABELLED = /^([^:：]{1,60}?)(?:: |：)(.*)$/s;

function piecesOf(text: string, piece: RegExp, offset: number): Span[] {
  return allMatches(text, piece).map(({ 0: found, index }) => ({
    text: found,
    start: offset + index,
    end: offset + index + found.length,
  }));
}

export function linesOf(text: string): Span[] {
  return piecesOf(text, /[^\n]+/g, 0);
}

/** A row as a passage prints it: "Item: Teapot; Price: $48". */
function labelledCells(line: Span): Cell[] | undefined {
  const cells: Cell[] = [];
  for (const piece of piecesOf(line.text, /[^;；]+/g, line.start)) {
    const [, label, text = ""] = LABELLED.exec(piece.text) ?? [];
    const last = cells.at(-1);
    if (label) cells.push({ ...piece, text, label: label.trim() });
    // A semicolon inside a cell starts no new one.
    else if (last) Object.assign(last, { text: `${last.text};${piece.text}`, end: piece.end });
    else cells.push({ ...piece, label: "" });
  }
  // "Standard: $5; Express: $12" has labels too, but no cell that names a row.
  const [first] = cells;
  const isPriceList = first && /^\s*\p{Sc}\d|^\s*[\d.,]+ ?元/u.test(first.text);
  return cells.filter(({ label }) => label).length > 1 && !isPriceList ? cells : undefined;
}

/** The cells of each line that is a row of a table, in Markdown or as a passage prints it. */
export function tableCells(lines: readonly Span[]): (Cell[] | undefined)[] {
  let header: Span[] | undefined;
  return lines.map((line, index) => {
    if (!line.text.includes("|")) {
      header = undefined;
      return labelledCells(line);
    }
    const cells = piecesOf(line.text, /[^|]+/g, line.start);
    if (/^[\s|:-]+$/.test(lines[index + 1]?.text ?? "")) header = cells;
    return cells.map((cell, column) => ({ ...cell, label: header?.[column]?.text.trim() ?? "" }));
  });
}
