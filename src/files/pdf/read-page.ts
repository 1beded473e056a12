import { type Box, centreOf, contains, heightOf, widthOf } from "../formats/box.js";
import { withAmendments } from "./amendments.js";
import { readAnnotations, withTyped } from "./annotations.js";
import { readDrawings } from "./drawings.js";
import { type DrawnGlyph, isUpright, readUprightGlyphs } from "./glyphs.js";
import { linesOf } from "./lines.js";
import type { Page } from "./pdfium.js";
import { withRuledTables } from "./ruled-tables.js";
import { groupsOf, isStruck, runsOf } from "./runs.js";
import type { Glyph, Line } from "./types.js";
import { hasContrast, visibleGlyphs, withoutDoubles } from "./visibility.js";

/** What a page says without OCR. */
export interface PageText {
  number: number;
  /** How the page must be turned for its text to be upright, in quarter turns. */
  turn: number;
  glyphs: Glyph[];
  rules: Box[];
  /** Text at a slant or on its side. */
  asides: string[];
  hasHiddenText: boolean;
  hasLargePicture: boolean;
  needsOcr: boolean;
}

const CHECK_DPI = 110;
/** A scan may carry a stamp or a page number as text. */
const MOST_GLYPHS_ON_A_SCAN = 200;

const areaOf = (box: Box) => widthOf(box) * heightOf(box);

function asidesOf(glyphs: DrawnGlyph[]): string[] {
  const isNear = (a: DrawnGlyph, b: DrawnGlyph) => {
    const [[ax, ay], [bx, by]] = [centreOf(a.ink), centreOf(b.ink)];
    return Math.hypot(ax - bx, ay - by) < a.size * 1.5;
  };
  const texts = groupsOf(glyphs, (_, a, b) => isNear(a, b)).map((group) =>
    group
      .map((glyph) => (glyph.space === "typed" ? " " : "") + glyph.text)
      .join("")
      .trim(),
  );
  return [...new Set(texts)];
}

export function readPageText(page: Page): PageText {
  const drawn = readUprightGlyphs(page);
  const turn = page.pdf.api.FPDFPage_GetRotation(page.handle);
  const drawings = readDrawings(page);
  const { typed, links, strikes } = readAnnotations(page);
  const bitmap = page.render(CHECK_DPI);
  const amended = withAmendments(page, drawn, drawings);
  const visible = visibleGlyphs(amended ?? drawn, bitmap, drawings.pictures);
  // Fonts that do not name their characters give nonsense, while their shapes can still be read.
  const isGarbled = visible.filter((glyph) => glyph.unknown).length * 2 > visible.length;
  const shown = isGarbled ? [] : withoutDoubles(visible);

  const lines = [...drawings.rules, ...strikes];
  const upright = shown.filter((glyph) => isUpright(glyph, turn));
  for (const glyph of upright) {
    glyph.struck = isStruck(glyph, lines);
    glyph.href = links.find((link) => contains(link, centreOf(glyph)))?.href;
    glyph.ocr = glyph.pen.inkless;
  }
  const pictured = drawings.pictures.reduce((sum, box) => sum + areaOf(box), 0) / areaOf(page.box);
  const isScan =
    pictured > 0.5 && shown.length < MOST_GLYPHS_ON_A_SCAN && !upright.some((glyph) => glyph.ocr);
  return {
    number: page.number,
    turn,
    glyphs: withTyped(upright, typed),
    rules: drawings.rules,
    asides: asidesOf(shown.filter((glyph) => !isUpright(glyph, turn))),
    hasHiddenText: amended !== undefined || visible.length < drawn.length,
    hasLargePicture: pictured > 0.05 && !upright.some((glyph) => glyph.ocr),
    needsOcr: isScan || (shown.length === 0 && hasContrast(bitmap, page.box)),
  };
}

export function linesOfPage({ glyphs, rules, number }: PageText): Line[] {
  return linesOf(withRuledTables(runsOf(glyphs, rules), rules), number);
}
