import type { Block, Content } from "../types.js";
import { type DomNode, ELEMENT_NODE, squeeze, TEXT_NODE } from "./dom.js";
import { PicturePlacer } from "./html-pictures.js";
import { applyStyles } from "./html-styles.js";
import { isLayoutTable, readHtmlTable } from "./html-table.js";
import { unwrap } from "./lines.js";
import { numeral } from "./numerals.js";
import { addressAfter, raised, struck, textsIn } from "./plain-text.js";

const LIST_STYLES = new Map<string | null, string>([
  ["a", "lowerLetter"],
  ["A", "upperLetter"],
  ["i", "lowerRoman"],
  ["I", "upperRoman"],
]);
const RUNNING_TEXT = "p, h1, h2, h3, h4, h5, h6";

const tags = (names: string) => new Set(names.split(" "));
const UNSEEN = tags("script style title template noscript svg canvas iframe select textarea");
const LISTS = tags("ul ol dl menu");
const BLOCKS = tags(
  "p div section article main aside header footer address blockquote figure figcaption details " +
    "form fieldset legend hr table caption tr td th dt dd center button summary",
);
const STRIKES = tags("del s strike");

const strikes = (node: DomNode) =>
  STRIKES.has(node.localName) || node.getAttribute("data-struck") !== null;
const raises = (node: DomNode) =>
  node.localName === "sup" || node.getAttribute("data-raised") !== null;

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

/**
 * Outside running text, elements that touch are cells that a style sheet sets apart, as in
 * `<span>2</span><span>$120</span>`. The pieces of one price, such as "$" and "19", stay together.
 */
function startsCell(node: DomNode, before: string): boolean {
  const touches = node.previousSibling?.nodeType === ELEMENT_NODE;
  if (!touches || raises(node) || node.localName === "sub") return false;
  if (/[\p{Sc}.,]$/u.test(before.slice(-1)) || /^[.,%]/.test(node.textContent)) return false;
  return node.matches("[data-box]") || !node.closest(RUNNING_TEXT);
}

/** Walks a tree in reading order, gathering text into blocks. */
class BlockCollector {
  private readonly blocks: Block[] = [];
  private readonly pictures = new PicturePlacer();
  private lines: string[] = [];
  private line = "";
  private marker = "";
  private listDepth = 0;
  private level = 1;
  private isStruck = false;
  private isRaised = false;

  constructor(private readonly baseUrl: string | undefined) {}

  collect(root: DomNode): Block[] {
    this.isStruck = strikes(root) || (root.parentElement !== null && strikes(root.parentElement));
    this.visitChildren(root);
    this.endParagraph();
    return this.blocks;
  }

  private visitChildren(node: DomNode): void {
    for (const child of node.childNodes) this.visit(child);
  }

  private visit(node: DomNode): void {
    if (node.nodeType === TEXT_NODE) {
      this.line += this.marked(node.textContent);
      this.pictures.meetText(node.textContent);
    }
    if (node.nodeType !== ELEMENT_NODE || UNSEEN.has(node.localName)) return;
    const { isStruck, isRaised } = this;
    this.isStruck ||= strikes(node);
    this.isRaised ||= raises(node);
    this.visitElement(node);
    this.isStruck = isStruck;
    this.isRaised = isRaised;
  }

  private marked(source: string): string {
    const text = this.isRaised ? raised(source) : source;
    return this.isStruck ? struck(text.replaceAll("\n", " ")) : text;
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
    if (tag === "img") {
      this.line += ` ${node.getAttribute("alt") ?? ""} `;
      this.pictures.meetImage(node, this.blocks.at(-1));
    }
    if (startsCell(node, this.line)) this.line += " ";
    this.visitChildren(node);
    if (tag !== "a") return;
    const href = node.getAttribute("href")?.trim() ?? "#";
    this.line += addressAfter(squeeze(node.textContent), href, this.baseUrl);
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
    const style = LIST_STYLES.get(list.getAttribute("type")) ?? "decimal";
    // Word's lists arrive as menus, with their labels in the text.
    const bullet = list.localName === "menu" ? "" : "- ";
    this.listDepth += 1;
    for (const child of list.childNodes) {
      if (child.localName === "li") {
        this.endLine();
        number = Number(child.getAttribute("value") ?? number) || number;
        this.marker = indent + (list.localName === "ol" ? `${numeral(number++, style)}. ` : bullet);
      }
      this.visit(child);
    }
    this.listDepth -= 1;
    this.endBlock();
    this.marker = "";
  }

  private textOf(node: DomNode): string {
    return squeeze(textsIn(new BlockCollector(this.baseUrl).collect(node)).join(" "));
  }

  private addHeading(node: DomNode, level: number): void {
    const text = this.textOf(node).replace(/ ?¶$| #$/, "");
    this.endParagraph();
    this.marker = "";
    if (text) this.addWhole(node, [{ type: "heading", level, text }]);
  }

  private addTable(table: DomNode): void {
    this.endParagraph();
    this.addWhole(
      table,
      readHtmlTable(table, (cell) => this.textOf(cell)),
    );
  }

  private addPreformatted(node: DomNode): void {
    this.endParagraph();
    const text = node.textContent.trim();
    if (text) this.addWhole(node, [{ type: "paragraph", text }]);
  }

  /** Adds the blocks of an element that was read in one piece. */
  private addWhole(node: DomNode, blocks: Block[]): void {
    this.blocks.push(...blocks);
    this.pictures.meetText(node.textContent);
    this.pictures.endBlock(blocks.at(-1));
  }

  private endBlock(): void {
    if (this.listDepth > 0) this.endLine();
    else this.endParagraph();
  }

  private endLine(): void {
    // Two struck-out pieces that touch are one.
    const text = squeeze(this.line).replaceAll("~~~~", "");
    this.line = "";
    if (!text) return;
    this.lines.push(this.marker + text);
    this.marker = "";
  }

  private endParagraph(): void {
    this.endLine();
    const hasText = this.lines.length > 0;
    if (hasText) this.blocks.push({ type: "paragraph", text: unwrap(this.lines) });
    this.pictures.endBlock(hasText ? this.blocks.at(-1) : undefined);
    this.lines = [];
  }
}

export function blocksOf(root: DomNode, baseUrl?: string): Block[] {
  return new BlockCollector(baseUrl).collect(root);
}

/** What a reader sees of a fragment that may carry styles of its own. */
export function visibleContentOf(root: DomNode): Content {
  const notices = applyStyles(root);
  return { blocks: blocksOf(root), notices };
}
