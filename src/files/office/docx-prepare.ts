import type { Element } from "@xmldom/xmldom";
import type { Numbering } from "./docx-numbering.js";
import { isOn, settingOf, type WordStyles } from "./docx-styles.js";
import { ancestorOf, childAt, childrenOf, descendantsOf, remove } from "./package.js";

const WHITE = /^ffffff$/i;
const NO_FILL = /^(?:auto|ffffff|)$/i;
const BODY_TEXT_LEVEL = 9;

function prepend(parent: Element, name: string, value?: string): Element {
  const node = parent.ownerDocument?.createElementNS(parent.namespaceURI, `w:${name}`) as Element;
  if (value) node.setAttributeNS(parent.namespaceURI, "w:val", value);
  parent.insertBefore(node, parent.firstChild);
  return node;
}

/** Sets a property of a paragraph (`pPr/…`) or of a run (`rPr/…`). */
function setProperty(node: Element, group: "pPr" | "rPr", name: string, value?: string): void {
  const properties = childAt(node, group) ?? prepend(node, group);
  for (const old of childrenOf(properties, name)) remove(old);
  prepend(properties, name, value);
}

/** White text is unseen only where nothing can lie behind it. */
function isWhiteOnWhite(run: Element, styles: WordStyles): boolean {
  if (!WHITE.test(settingOf(styles.ofRun(run, "color")) ?? "")) return false;
  const shadings = [
    styles.ofRun(run, "shd"),
    styles.ofParagraph(ancestorOf(run, "p"), "pPr/shd"),
    childAt(ancestorOf(run, "tc"), "tcPr/shd"),
    childAt(ancestorOf(run, "tbl"), "tblPr/shd"),
  ];
  const tableStyle = settingOf(childAt(ancestorOf(run, "tbl"), "tblPr/tblStyle"));
  const grounds = [
    styles.ofRun(run, "highlight"),
    styles.ofStyle(tableStyle, "tblStylePr"),
    ancestorOf(run, "txbxContent"),
  ];
  const isUnshaded = shadings.every((one) => NO_FILL.test(one?.getAttribute("w:fill") ?? ""));
  return isUnshaded && !grounds.some(Boolean);
}

/** Removes the runs that Word does not show, and returns their text by paragraph. */
export function removeHiddenRuns(part: Element, styles: WordStyles): string[] {
  const hasBackdrop =
    childAt(part, "background") !== undefined ||
    descendantsOf(part, "anchor").some((shape) => shape.getAttribute("behindDoc") === "1");
  const hidden = descendantsOf(part, "r").filter(
    (run) => isOn(styles.ofRun(run, "vanish")) || (!hasBackdrop && isWhiteOnWhite(run, styles)),
  );
  const texts = new Map<Element | undefined, string>();
  for (const run of hidden) {
    const paragraph = ancestorOf(run, "p");
    texts.set(paragraph, (texts.get(paragraph) ?? "") + (childAt(run, "t")?.textContent ?? ""));
  }
  // A field's marks stay, since the field may go on in a run that is shown.
  for (const node of hidden.flatMap((run) => childrenOf(run))) {
    if (node.localName !== "fldChar") remove(node);
  }
  return [...texts.values()].filter((text) => text.trim());
}

/** Mammoth sees only what is set on a run itself, not what comes from its style. */
export function spellOutRunStyles(part: Element, styles: WordStyles): void {
  for (const run of descendantsOf(part, "r")) {
    if (["strike", "dstrike"].some((name) => isOn(styles.ofRun(run, name)))) {
      setProperty(run, "rPr", "strike");
    }
    const isRaised =
      settingOf(styles.ofRun(run, "vertAlign")) === "superscript" ||
      (Number(settingOf(styles.ofRun(run, "position"))) > 4 &&
        /^\d\d?$/.test(run.textContent ?? ""));
    if (isRaised && childAt(run, "t")) setProperty(run, "rPr", "vertAlign", "superscript");
  }
}

function headingLevel(paragraph: Element, styles: WordStyles): number | undefined {
  const level = Number(settingOf(styles.ofParagraph(paragraph, "pPr/outlineLvl")));
  if (level < BODY_TEXT_LEVEL) return Math.min(level + 1, 6);
  const name = settingOf(styles.ofParagraph(paragraph, "name")) ?? "";
  const [, named] = /^(?:heading|标题) ?([1-6])$/i.exec(name) ?? [];
  return named ? Number(named) : undefined;
}

/** Mammoth would number every list from 1, so each item gets the label that Word shows, as text. */
export function spellOutParagraphs(part: Element, styles: WordStyles, numbering: Numbering): void {
  const isCounted = (paragraph: Element) =>
    // A text box is stored twice, and Mammoth reads the fallback.
    !ancestorOf(paragraph, "Choice") &&
    !childAt(paragraph, "pPr/rPr/del") &&
    !isOn(childAt(paragraph, "pPr/rPr/vanish"));
  for (const paragraph of descendantsOf(part, "p").filter(isCounted)) {
    const item = numbering.next(paragraph);
    const level = headingLevel(paragraph, styles);
    if (item && paragraph.textContent?.trim()) {
      prepend(prepend(paragraph, "r"), "t").textContent = `${item.label} `;
    }
    for (const old of childrenOf(childAt(paragraph, "pPr"), "numPr")) remove(old);
    if (level) setProperty(paragraph, "pPr", "pStyle", `Heading${level}`);
    else if (item) setProperty(paragraph, "pPr", "pStyle", `Item${item.depth}`);
  }
}
