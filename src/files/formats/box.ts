/** A rectangle on a page or a slide, measured from the top left. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Point = [x: number, y: number];

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): Point => [
  (box.left + box.right) / 2,
  (box.top + box.bottom) / 2,
];

/** How far two boxes share the same stretch from left to right. Below zero, the gap between them. */
export const overlapAcross = (a: Box, b: Box): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

export const overlapDown = (a: Box, b: Box): number =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function contains(box: Box, [x, y]: Point): boolean {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

export function boxAround(boxes: Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) {
    all.left = Math.min(all.left, box.left);
    all.top = Math.min(all.top, box.top);
    all.right = Math.max(all.right, box.right);
    all.bottom = Math.max(all.bottom, box.bottom);
  }
  return all;
}

export function boxOfPoints(points: Point[]): Box {
  return boxAround(points.map(([x, y]) => ({ left: x, top: y, right: x, bottom: y })));
}
