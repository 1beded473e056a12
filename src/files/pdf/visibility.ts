import { type Box, centreOf, contains, overlapAcross, widthOf } from "../formats/box.js";

import type { DrawnGlyph } from "./glyphs.js";
import type { Bitmap } from "./types.js";

/** Of 255. Less than this between a glyph and its ground cannot be read. */
const LEAST_CONTRAST = 12;
/** In points. */
const SMALLEST_TEXT = 1.5;
const NEEDS_OWN_FONT = /[\u0250-\u1fff\u2100-\uffff]/;

/** The stretches of the bitmap, one a row, that a box covers. */
export function* pixelsIn({ pixels, width, height, scale }: Bitmap, box: Box) {
  const left = Math.max(Math.floor(box.left * scale), 0);
  const right = Math.min(Math.ceil(box.right * scale), width);
  const bottom = Math.min(Math.ceil(box.bottom * scale), height);
  for (let y = Math.max(Math.floor(box.top * scale), 0); y < bottom && left < right; y += 1) {
    yield pixels.subarray(y * width + left, y * width + right);
  }
}

/** `also` is a shade that is counted as if it were there. */
export function hasContrast(bitmap: Bitmap, box: Box, also?: number): boolean {
  let [darkest, lightest] = [also ?? 255, also ?? 0];
  for (const row of pixelsIn(bitmap, box)) {
    for (const shade of row) {
      darkest = Math.min(darkest, shade);
      lightest = Math.max(lightest, shade);
    }
    if (lightest - darkest >= LEAST_CONTRAST) return true;
  }
  return false;
}

/** The middle of a glyph, clear of its neighbours. A dot or a bar is all ink, so it gets a margin. */
function coreOf(glyph: DrawnGlyph): Box {
  const { left, top, right, bottom } = widthOf(glyph.ink) > 0 ? glyph.ink : glyph;
  const inset = (right - left) / 4;
  const margin = Math.min(right - left, bottom - top) < glyph.size / 3 ? 1 : 0;
  return { left: left + inset, right: right - inset, top: top - margin, bottom: bottom + margin };
}

/**
 * The glyphs that show on the rendered page. That leaves out white on white, text under a black
 * bar, outside the page or on a layer that is switched off, without a rule for each.
 */
export function visibleGlyphs(glyphs: DrawnGlyph[], bitmap: Bitmap, pictures: Box[]): DrawnGlyph[] {
  // Without its font, Chinese is not drawn at all, so there its colour is compared with the ground.
  const undrawn = new Set(
    glyphs
      .filter(({ pen, text }) => !pen.embedded && NEEDS_OWN_FONT.test(text))
      .map(({ pen }) => pen.font),
  );

  function assumedInk(glyph: DrawnGlyph): number | undefined {
    if (!glyph.pen.inkless) return undrawn.has(glyph.pen.font) ? glyph.pen.grey : undefined;
    // A scanner's own reading lies only roughly over the ink. It counts unless it is blacked out.
    return pictures.some((picture) => contains(picture, centreOf(glyph))) ? 0 : undefined;
  }
  const shows = glyphs.map((glyph) => {
    const { pen } = glyph;

    return pen.size >= SMALLEST_TEXT && hasContrast(bitmap, coreOf(glyph), assumedInk(glyph));
  });
  // A thin glyph may leave no trace, and one at the edge of a bar may touch the white beside it.
  return glyphs.filter((glyph, at) => {
    const near = [at - 1, at + 1].filter((other) => glyphs[other]?.pen === glyph.pen);
    const isOutvoted = near.length === 2 && near.every((other) => shows[other] !== shows[at]);
    return isOutvoted ? !shows[at] : shows[at];
  });
}

/** Text is made bold by drawing it twice, a hair apart. */
export function withoutDoubles(glyphs: DrawnGlyph[]): DrawnGlyph[] {
  const seen = new Map<string, DrawnGlyph[]>();
  return glyphs.filter((glyph) => {
    const band = Math.round(glyph.baseline / glyph.size);
    const near = [-1, 0, 1].flatMap((step) => seen.get(`${glyph.text} ${band + step}`) ?? []);
    const first = near.find(
      (other) =>
        other.pen !== glyph.pen &&
        Math.abs(other.baseline - glyph.baseline) < glyph.size * 0.15 &&
        overlapAcross(other, glyph) > widthOf(glyph) * 0.6,
    );
    if (first) first.bold = true;
    else seen.set(`${glyph.text} ${band}`, [...(seen.get(`${glyph.text} ${band}`) ?? []), glyph]);
    return !first;
  });
}
