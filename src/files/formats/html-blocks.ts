import type { Block } from "../types.js";
import { type DomNode, ELEMENT_NODE, squeeze, TEXT_NODE } from "./dom.js";
import { isLayoutTable, readHtmlTable } from "./html-table.js";
import { unwrap } from "./lines.js";

const tags = (names: string) => new Set(names.split(" "));
const UNSEEN = tags("script style title template noscript svg canvas iframe select textarea");
const LISTS = tags("ul ol dl");
const BLOCKS = tags(
  "p div section article main aside header footer address blockquote figure figcaption details " +
    "form fieldset legend hr table caption tr td th dt dd center button summary",
);

function headingLevel(node: DomNode): number | undefined {
  if (/^h[1-6]$/.test(node.localName)) return Number(node.localName[1]);
  if (node.getAttribute("role") !== "heading") return undefined;
  return Number(node.getAttribute("aria-level")) || 2;
}

/** The line that one clicks to open an answer. */
function opensAccordion(node: DomNode): boolean {
  const isButton = node.localName === "button" && node.getAttribute("aria-expanded") !== null;
  return node.localName === "summary" || isButton;
}

/** Walks a tree in reading order, gathering text into blocks. */
class BlockCollector {
  private readonly blocks: Block[] = [];
  private lines: string[] = [];
  private line = "";
  private marker = "";
  private listDepth = 0;
  private level = 1;

  constructor(private readonly baseUrl: string | undefined) {}

  collect(root: DomNode): Block[] {
    this.visitChildren(root);
    this.endParagraph();
    return this.blocks;
  }

  private visitChildren(node: DomNode): void {
    for (const child of node.childNodes) this.visit(child);
  }

  private visit(node: DomNode): void {
    if (node.nodeType === TEXT_NODE) this.line += node.textContent;
    if (node.nodeType === ELEMENT_NODE && !UNSEEN.has(node.localName)) this.visitElement(node);
  }

  private visitElement(node: DomNode): void {
    const tag = node.localName;
    const level = headingLevel(node);
    if (level !== undefined) {
      this.level = level;
      this.addHeading(node, level);
    } else if (opensAccordion(node)) this.addHeading(node, Math.min(this.level + 1, 6));
    else if (tag === "table" && !isLayoutTable(node)) this.addTable(node);
    else if (tag === "pre") this.addPreformatted(node);
    else if (LISTS.has(tag)) this.visitList(node);
    else if (BLOCKS.has(tag) || tag === "li") this.visitBlock(node);
    else this.visitInline(node);
  }

  private visitInline(node: DomNode): void {
    const tag = node.localName;
    if (tag === "br") this.endLine();
    if (tag === "img") this.line += ` ${node.getAttribute("alt") ?? ""} `;
    // Without a mark, a price that was struck out would read as the price.
    const mark = ["del", "s", "strike"].includes(tag) ? "~~" : "";
    this.line += mark;
    this.visitChildren(node);
    this.line += mark;
    if (tag === "a") this.addAddress(node);
  }

  /** A reply may give only a link that stands in a passage, so addresses stay in the text. */
  private addAddress(link: DomNode): void {
    const href = link.getAttribute("href")?.trim() ?? "#";
    const label = squeeze(link.textContent);
    if (!label || href.startsWith("#") || !URL.canParse(href, this.baseUrl)) return;
    const url = new URL(href, this.baseUrl);
    if (!/^(https?|mailto|tel):$/.test(url.protocol)) return;
    const address = url.host ? url.href : url.pathname;
    const shown = [href, address.replace(/^https?:\/\/|\/$/g, "")].some((a) => label.includes(a));
    if (!shown) this.line += ` (${URL.canParse(href) && url.host ? href : address})`;
  }

  private visitBlock(node: DomNode): void {
    this.endBlock();
    this.visitChildren(node);
    this.endBlock();
  }

  private visitList(list: DomNode): void {
    this.endBlock();
    const indent = "  ".repeat(this.listDepth);
    let number = Number(list.getAttribute("start") ?? 1) || 1;
    this.listDepth += 1;
    for (const child of list.childNodes) {
      if (child.localName === "li") {
        this.endLine();
        this.marker = indent + (list.localName === "ol" ? `${number++}. ` : "- ");
      }
      this.visit(child);
    }
    this.listDepth -= 1;
    this.endBlock();
    this.marker = "";
  }

  private textOf(node: DomNode): string {
    const parts = new BlockCollector(this.baseUrl)
      .collect(node)
      .flatMap((block) =>
        block.type === "table" ? [block.header, ...block.rows] : [[block.text]],
      );
    return squeeze(parts.flat().join(" "));
  }

  private addHeading(node: DomNode, level: number): void {
    const text = this.textOf(node).replace(/ ?¶$| #$/, "");
    this.endParagraph();
    this.marker = "";
    if (text) this.blocks.push({ type: "heading", level, text });
  }

  private addTable(table: DomNode): void {
    this.endParagraph();
    this.blocks.push(...readHtmlTable(table, (cell) => this.textOf(cell)));
  }

  private addPreformatted(node: DomNode): void {
    this.endParagraph();
    const text = node.textContent.trim();
    if (text) this.blocks.push({ type: "paragraph", text });
  }

  private endBlock(): void {
    if (this.listDepth > 0) this.endLine();
    else this.endParagraph();
  }

  private endLine(): void {
    const text = squeeze(this.line);
    this.line = "";
    if (!text) return;
    this.lines.push(this.marker + text);
    this.marker = "";
  }

  private endParagraph(): void {
    this.endLine();
    if (this.lines.length > 0) this.blocks.push({ type: "paragraph", text: unwrap(this.lines) });
    this.lines = [];
  }
}

export function blocksOf(root: DomNode, baseUrl?: string): Block[] {
  return new BlockCollector(baseUrl).collect(root);
}
