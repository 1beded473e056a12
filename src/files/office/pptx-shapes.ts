import type { Element } from "@xmldom/xmldom";
import { type Box, heightOf, overlapAcross, overlapDown, widthOf } from "../formats/box.js";
import { isSet } from "./drawing-text.js";
import { childAt, childrenOf, descendantsOf } from "./package.js";

/** Text keeps a margin inside its box, so a cover may fall a little short of the edges. */
const COVERED_SHARE = 0.9;
const FULLY_OPAQUE = 100_000;

export const numberIn = (node: Element | undefined, name: string) =>
  Number(node?.getAttribute(name));
/** The first child of every shape holds its name, its role and whether it is hidden. */
export const about = (shape: Element, path: string) => childAt(childrenOf(shape)[0], path);

/** A placeholder that stands where the layout puts it has no box of its own. */
export function boxOf(shape: Element): Box | undefined {
  const frame =
    childAt(shape, "spPr/xfrm") ?? childAt(shape, "grpSpPr/xfrm") ?? childAt(shape, "xfrm");
  const [offset, size] = [childAt(frame, "off"), childAt(frame, "ext")];
  if (!offset || !size) return undefined;
  const [left, top] = [numberIn(offset, "x"), numberIn(offset, "y")];
  return { left, top, right: left + numberIn(size, "cx"), bottom: top + numberIn(size, "cy") };
}

/** A shape that names no fill takes the one of its style. */
function isOpaque(shape: Element): boolean {
  const own = childrenOf(childAt(shape, "spPr")).find((node) => node.localName?.endsWith("Fill"));
  const fill = own ?? childAt(shape, "style/fillRef");
  const isFilled = own
    ? /^(?:solid|grad|patt)/.test(own.localName ?? "")
    : numberIn(fill, "idx") > 0;
  const alphas = descendantsOf(fill, "alpha");
  return isFilled && alphas.every((alpha) => numberIn(alpha, "val") >= FULLY_OPAQUE);
}

function hidesItsBox(shape: Element): boolean {
  const outline = childAt(shape, "spPr/prstGeom")?.getAttribute("prst") ?? "";
  const isTurned = numberIn(childAt(shape, "spPr/xfrm"), "rot") > 0;
  const isShown = !isSet(about(shape, "cNvPr"), "hidden");
  return /^(?:rect|roundRect)$/.test(outline) && !isTurned && isShown && isOpaque(shape);
}

/** The shapes of a group are drawn in their order, so only a later one can cover another. */
export function isCovered(shape: Element): boolean {
  const box = boxOf(shape);
  if (!box) return false;
  const siblings = childrenOf(shape.parentElement ?? undefined);
  return siblings.slice(siblings.indexOf(shape) + 1).some((later) => {
    const cover = boxOf(later);
    return (
      cover !== undefined &&
      overlapAcross(box, cover) > widthOf(box) * COVERED_SHARE &&
      overlapDown(box, cover) > heightOf(box) * COVERED_SHARE &&
      hidesItsBox(later)
    );
  });
}
