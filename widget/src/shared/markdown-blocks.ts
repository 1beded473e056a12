import { type MarkdownElement, type MarkdownNode, parseInline } from "./markdown-inline.js";

const DEEPEST_NESTING = 6;

const FENCE = /^ {0,3}```[^`]*$/;
const HEADING = /^#{1,6} /;
const RULE = /^(?:-{3,}|\*{3,})$/;
const QUOTE = /^> /;
const ITEM = /^ ?(?:[-*+]|(\d{1,3})[.)]) +/;
const INDENT = /^(?: {2,4}|\t)/;
const ROW = /^\|/;
const ROW_DIVIDER = /^[|: -]+$/;

/**
 * The Markdown of chat replies: paragraphs, headings, lists, quotes, tables and code. A complete
 * parser alone would take three quarters of the widget's size.
 */
export function parseMarkdown(text: string): MarkdownElement[] {
  return blocksOf(
    text.split("\n").map((line) => line.trimEnd()),
    0,
  );
}

function blocksOf(lines: string[], depth: number): MarkdownElement[] {
  const reader = new Lines(lines);
  const blocks: MarkdownElement[] = [];
  for (reader.skipBlank(); reader.next !== undefined; reader.skipBlank()) {
    blocks.push(depth > DEEPEST_NESTING ? paragraph(reader) : block(reader, reader.next, depth));
  }
  return blocks;
}

function block(lines: Lines, first: string, depth: number): MarkdownElement {
  if (FENCE.test(first)) return code(lines);
  if (ITEM.test(first)) return list(lines, first, depth);
  if (ROW.test(first)) return table(lines.takeWhile((line) => ROW.test(line)));
  if (QUOTE.test(first)) {
    const quoted = lines.takeWhile((line) => QUOTE.test(line)).map((line) => line.slice(2));
    return { tag: "blockquote", children: blocksOf(quoted, depth + 1) };
  }
  if (HEADING.test(first)) {
    const children = parseInline(lines.take().replace(HEADING, ""));
    return { tag: "p", children, properties: { className: "heading" } };
  }
  if (!RULE.test(first)) return paragraph(lines);
  lines.take();
  return { tag: "hr", children: [] };
}

function paragraph(lines: Lines): MarkdownElement {
  const goesOn = (line: string): boolean =>
    line !== "" && ![FENCE, ITEM, ROW, QUOTE, HEADING, RULE].some((start) => start.test(line));
  return { tag: "p", children: parseInline([lines.take(), ...lines.takeWhile(goesOn)].join("\n")) };
}

function code(lines: Lines): MarkdownElement {
  lines.take();
  const content = lines.takeWhile((line) => !FENCE.test(line));
  lines.take();
  return { tag: "pre", children: [content.join("\n")] };
}

function list(lines: Lines, first: string, depth: number): MarkdownElement {
  const start = ITEM.exec(first)?.[1];
  const isSameKind = (line = ""): boolean => ITEM.test(line) && !ITEM.exec(line)?.[1] === !start;
  const children: MarkdownNode[] = [];
  while (isSameKind(lines.next)) {
    const opening = lines.take().replace(ITEM, "");
    const rest = lines
      .takeWhile((line) => line === "" || INDENT.test(line))
      .map((line) => line.replace(INDENT, ""));
    children.push({ tag: "li", children: blocksOf([opening, ...rest], depth + 1) });
  }
  return start
    ? { tag: "ol", children, properties: { start: Number(start) } }
    : { tag: "ul", children };
}

function table(lines: string[]): MarkdownElement {
  const hasHeader = ROW_DIVIDER.test(lines[1] ?? "");
  const rows = lines.filter((_, index) => !(hasHeader && index === 1));
  const children = rows.map((row, index): MarkdownElement => {
    const tag = hasHeader && index === 0 ? "th" : "td";
    const cells = row.match(/(?:\\.|[^|])+|(?<=\|)(?=\|)/g) ?? [];
    return {
      tag: "tr",
      children: cells.map((cell) => ({ tag, children: parseInline(cell.trim()) })),
    };
  });
  return { tag: "table", children, properties: { tabIndex: 0 } };
}

class Lines {
  readonly #lines: string[];
  #index = 0;

  constructor(lines: string[]) {
    this.#lines = lines;
  }

  get next(): string | undefined {
    return this.#lines[this.#index];
  }

  take(): string {
    return this.#lines[this.#index++] ?? "";
  }

  takeWhile(fits: (line: string) => boolean): string[] {
    const taken: string[] = [];
    while (this.next !== undefined && fits(this.next)) taken.push(this.take());
    return taken;
  }

  skipBlank(): void {
    this.takeWhile((line) => line === "");
  }
}
