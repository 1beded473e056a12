import { type Box, boxAround, heightOf, type Point, widthOf } from "../formats/box.js";
import type { Page } from "./pdfium.js";

/** What is on a page besides its text. */
export interface Drawings {
  /** Level and upright lines. */
  rules: Box[];
  /** Opaque rectangles, each with the number of text objects that are drawn before it. */
  patches: (Box & { order: number })[];
  pictures: Box[];
  /** Each text object's place in the order of drawing. */
  order: Map<number, number>;
}

type Transform = (point: Point) => Point;

const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const SEGMENT = { curve: 1, move: 2 };
/** In points. */
const THICKEST_RULE = 2.5;

const isRule = (box: Box) => widthOf(box) <= THICKEST_RULE !== heightOf(box) <= THICKEST_RULE;

function transformOf(page: Page, object: number, outer: Transform): Transform {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = page.pdf.floats(6, (at) =>
    page.pdf.api.FPDFPageObj_GetMatrix(object, at),
  );
  return ([x, y]) => outer([a * x + c * y + e, b * x + d * y + f]);
}

/** The corners of each figure in a path. A curve ends a figure. */
function figuresOf(page: Page, path: number, transform: Transform): Box[][] {
  const { api } = page.pdf;
  const figures: Box[][] = [];
  for (let index = 0, count = api.FPDFPath_CountSegments(path); index < count; index += 1) {
    const segment = api.FPDFPath_GetPathSegment(path, index);
    const [x = 0, y = 0] = page.pdf.floats(2, (at) =>
      api.FPDFPathSegment_GetPoint(segment, at, at + 4),
    );
    const type = api.FPDFPathSegment_GetType(segment);
    if (type === SEGMENT.move || type === SEGMENT.curve) figures.push([]);
    figures.at(-1)?.push(page.place(transform([x, y])));
  }
  return figures.filter((corners) => corners.length > 1);
}

function addPath(page: Page, path: number, transform: Transform, drawings: Drawings): void {
  const { api } = page.pdf;
  const [filled, stroked] = page.pdf.integers(2, (at) =>
    api.FPDFPath_GetDrawMode(path, at, at + 4),
  );
  const figures = figuresOf(page, path, transform);
  for (const corners of figures) {
    const sides = corners.slice(1).map((_, at) => boxAround(corners.slice(at, at + 2)));
    const whole = boxAround(corners);
    if (stroked) drawings.rules.push(...sides.filter(isRule));
    else if (isRule(whole)) drawings.rules.push(whole);
    const isRectangle = figures.length === 1 && sides.length <= 4 && sides.every(isRule);
    if (filled && isRectangle && !api.FPDFPageObj_HasTransparency(path)) {
      drawings.patches.push({ ...whole, order: drawings.order.size });
    }
  }
}

export function readDrawings(page: Page): Drawings {
  const { api } = page.pdf;
  const drawings: Drawings = { rules: [], patches: [], pictures: [], order: new Map() };

  function visit(object: number, outer: Transform): void {
    const type = api.FPDFPageObj_GetType(object);
    if (type === OBJECT.text) drawings.order.set(object, drawings.order.size);
    const transform = transformOf(page, object, outer);
    if (type === OBJECT.path) addPath(page, object, transform, drawings);
    if (type === OBJECT.image)
      drawings.pictures.push(page.place(transform([0, 0]), transform([1, 1])));
    const count = type === OBJECT.form ? api.FPDFFormObj_CountObjects(object) : 0;
    for (let index = 0; index < count; index += 1) {
      visit(api.FPDFFormObj_GetObject(object, index), transform);
    }
  }

  for (let index = 0, count = api.FPDFPage_CountObjects(page.handle); index < count; index += 1) {
    visit(api.FPDFPage_GetObject(page.handle, index), (point) => point);
  }
  return drawings;
}
