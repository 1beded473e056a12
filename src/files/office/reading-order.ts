import type { Box } from "../formats/box.js";

/** Splits boxes at every gap that none of them crosses, each part with the gap before it. */
function splitAtGaps(boxes: Box[], from: keyof Box, to: keyof Box) {
  const parts: { boxes: Box[]; gap: number }[] = [];
  let edge = Number.NaN;
  for (const box of boxes.toSorted((a, b) => a[from] - b[from])) {
    const part = parts.at(-1);
    if (part && box[from] < edge) part.boxes.push(box);
    else parts.push({ boxes: [box], gap: part ? box[from] - edge : 0 });
    edge = part ? Math.max(edge, box[to]) : box[to];
  }
  return parts;
}

/**
 * Shapes are stored in the order in which they were added. A reader takes those that stand close
 * together as one, so the slide is cut at its widest gap, again and again.
 */
export function inReadingOrder(boxes: Box[]): Box[] {
  const cuts = [splitAtGaps(boxes, "top", "bottom"), splitAtGaps(boxes, "left", "right")];
  const widest = Math.max(...cuts.flat().map(({ gap }) => gap));
  const parts = cuts.find((cut) => cut.length > 1 && cut.some(({ gap }) => gap === widest));
  if (!parts) return boxes.toSorted((a, b) => a.top - b.top || a.left - b.left);
  const at = parts.findLastIndex(({ gap }) => gap === widest);
  const sides = [parts.slice(0, at), parts.slice(at)];
  return sides.flatMap((side) => inReadingOrder(side.flatMap((part) => part.boxes)));
}
