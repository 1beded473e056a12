import { centreOf, contains, heightOf } from "../formats/box.js";
import type { Drawings } from "./drawings.js";
import { type DrawnGlyph, readGlyphs } from "./glyphs.js";
import type { Page } from "./pdfium.js";

type Patch = Drawings["patches"][number];

/** In font sizes. A taller patch may be clipped to another shape, so it is left to the pixels. */
const TALLEST_PATCH = 10;

const liesIn = (patch: Patch, glyph: DrawnGlyph) => contains(patch, centreOf(glyph.ink));

/**
 * A price is often changed by laying a white box over it and typing on the box. Where the page has
 * such a box, this gives its glyphs with the new text in the place of the old.
 */
export function withAmendments(
  page: Page,
  glyphs: DrawnGlyph[],
  { patches, order }: Drawings,
): DrawnGlyph[] | undefined {
  const covers = (patch: Patch, glyph: DrawnGlyph) =>
    (order.get(glyph.pen.object) ?? 0) < patch.order &&
    heightOf(patch) < TALLEST_PATCH * glyph.size &&
    liesIn(patch, glyph);
  const covering = patches.filter((patch) => glyphs.some((glyph) => covers(patch, glyph)));
  const [first] = covering;
  if (!first) return undefined;

  // PDFium drops a character that lands on its like, as the new "$" does, so the layers are read apart.
  const readWhere = (isWanted: (place: number) => boolean) => {
    for (const [object, place] of order)
      page.pdf.api.FPDFPageObj_SetIsActive(object, isWanted(place));
    return readGlyphs(page);
  };
  const old = readWhere((place) => place < first.order);
  const added = new Set(
    readWhere((place) => place >= first.order).filter(
      (glyph) => !covering.some((patch) => covers(patch, glyph)),
    ),
  );
  const replaced = old.flatMap((glyph) => {
    const patch = covering.find((one) => covers(one, glyph));
    return patch
      ? [...added].filter((other) => liesIn(patch, other) && added.delete(other))
      : glyph;
  });
  return [...replaced, ...added];
}
