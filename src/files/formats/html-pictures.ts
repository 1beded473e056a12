import { limits } from "../limits.js";
import type { Block, PictureLink } from "../types.js";
import { COMMENT_NODE, type DomNode, squeeze } from "./dom.js";

const DECORATIVE = "[role=presentation], [role=none]";
const AROUND_THE_PAGE = "header, footer, [role=banner], [role=contentinfo], #header, #footer";

function isDecoration(image: DomNode): boolean {
  const isTiny = (side: string) => {
    const pixels = /^([\d.]+)(?:px)?$/.exec(image.getAttribute(side) ?? "")?.[1];
    return Number(pixels) <= limits.iconPixels;
  };
  if (isTiny("width") || isTiny("height") || image.matches(DECORATIVE)) return true;
  if (image.closest("[aria-hidden=true]")) return true;
  return image.closest(AROUND_THE_PAGE) !== null && !image.closest("article, main, [role=main]");
}

function linkOf(image: DomNode): PictureLink | undefined {
  // A page that loads its pictures late keeps only a placeholder in `src`.
  const src = (image.getAttribute("data-src") || image.getAttribute("src"))?.trim();
  if (!src || isDecoration(image)) return undefined;
  return { src, alt: squeeze(image.getAttribute("alt") || image.getAttribute("title") || "") };
}

function hasTextTowards(node: DomNode, side: "previousSibling" | "nextSibling"): boolean {
  for (let other = node[side]; other; other = other[side]) {
    if (other.nodeType !== COMMENT_NODE && other.textContent.trim()) return true;
  }
  return false;
}

/** It comes first in a box that has text, as in a figure or a product's card. */
function leadsText(node: DomNode): boolean {
  if (hasTextTowards(node, "previousSibling")) return false;
  if (hasTextTowards(node, "nextSibling")) return true;
  return node.parentElement !== null && leadsText(node.parentElement);
}

function attach(block: Block | undefined, pictures: PictureLink[]): void {
  if (!block || pictures.length === 0) return;
  block.pictures ??= [];
  for (const picture of pictures) block.pictures.push(picture);
}

/** Gives each picture to the text that it leads or stands in, or else to the block above it. */
export class PicturePlacer {
  private leading: PictureLink[] = [];
  private inBlock: PictureLink[] = [];
  private blockHasText = false;

  meetImage(image: DomNode, above: Block | undefined): void {
    const link = linkOf(image);
    if (!link) return;
    if (leadsText(image)) this.leading.push(link);
    else {
      this.inBlock.push(link);
      if (!this.blockHasText) attach(above, [link]);
    }
  }

  meetText(text: string): void {
    if (!text.trim()) return;
    this.blockHasText = true;
    for (const link of this.leading.splice(0)) this.inBlock.push(link);
  }

  endBlock(block: Block | undefined): void {
    attach(block, this.inBlock);
    this.inBlock = [];
    this.blockHasText = false;
  }
}
