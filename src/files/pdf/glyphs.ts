import type { Box } from "../formats/box.js";
import type { Page } from "./pdfium.js";
import { medianOf } from "./runs.js";
import type { Glyph } from "./types.js";

/** How one text object of the page is drawn. */
export interface Pen {
  object: number;
  size: number;
  bold: boolean;
  /** Counterclockwise, in quarter turns. */
  angle: number;
  /** From 0 for black to 255. */
  grey: number;
  /** It puts no ink on the page, as in the text that a scanner's own OCR lays over its picture. */
  inkless: boolean;
  embedded: boolean;
  font: number;
}

export interface DrawnGlyph extends Glyph {
  pen: Pen;
  /** The box of its shape alone. */
  ink: Box;
  /** The font does not say which character this is. */
  unknown: boolean;
}

interface Character {
  index: number;
  pen: Pen;
  space: Glyph["space"];
}

const INVISIBLE_MODE = 3;
const STROKED_MODE = 2;
const BOLD_FONT = /bold|black|heavy/i;

function penAt(page: Page, text: number, index: number, object: number): Pen {
  const { pdf } = page;
  const { api } = pdf;
  const [a = 1, b = 0, c = 0, d = 1] = pdf.floats(6, (at) =>
    api.FPDFText_GetMatrix(text, index, at),
  );
  const [red = 0, green = 0, blue = 0, alpha] = pdf.integers(4, (at) =>
    api.FPDFText_GetFillColor(text, index, at, at + 4, at + 8, at + 12),
  );
  const name = pdf.text("utf8", (at, room) => api.FPDFText_GetFontInfo(text, index, at, room, 0));
  const mode = api.FPDFTextObj_GetTextRenderMode(object);
  const font = api.FPDFTextObj_GetFont(object);
  const size = api.FPDFText_GetFontSize(text, index);
  return {
    object,
    font,
    size: Math.abs(size * (a * d - b * c)) / Math.hypot(a, b) || 1,
    bold: BOLD_FONT.test(name) || mode === STROKED_MODE,
    angle: (Math.atan2(b * size, a * size) / (Math.PI / 2) + 4) % 4,
    grey: 0.3 * red + 0.59 * green + 0.11 * blue,
    inkless: mode === INVISIBLE_MODE || (mode === 0 && alpha === 0),
    embedded: api.FPDFFont_GetIsEmbedded(font) === 1,
  };
}

/** Browsers print some Han characters as the radicals that look like them; Word has its own bullets. */
function plainCharacter(character: string): string {
  if (character < "\u00ad") return character;
  return character
    .replace(/[\u2f00-\u2fdf\ufb00-\ufb06]/, (form) => form.normalize("NFKC"))
    .replace(/[\uf0a7\uf0b7\uf06c]/, "•")
    .replace("\u00ad", "-");
}

function glyphAt(page: Page, text: number, { index, pen, space }: Character): DrawnGlyph {
  const { pdf } = page;
  const { api } = pdf;
  const code = api.FPDFText_IsHyphen(text, index) ? 0x2d : api.FPDFText_GetUnicode(text, index);
  const [x = 0, y = 0] = pdf.doubles(2, (at) =>
    api.FPDFText_GetCharOrigin(text, index, at, at + 8),
  );
  const [left = 0, right = 0, bottom = 0, top = 0] = pdf.doubles(4, (at) =>
    api.FPDFText_GetCharBox(text, index, at, at + 8, at + 16, at + 24),
  );
  const advance = page.rectangle((at) => api.FPDFText_GetLooseCharBox(text, index, at));
  const baseline = page.place([x, y]).top;
  const { size, bold } = pen;
  return {
    left: advance.left,
    right: advance.right,
    top: baseline - size * 0.8,
    bottom: baseline + size * 0.2,
    text: code < 0x20 || code > 0x10ffff ? "\ufffd" : plainCharacter(String.fromCodePoint(code)),
    baseline,
    size,
    bold,
    space,
    pen,
    ink: page.place([left, top], [right, bottom]),
    unknown: code < 0x20 || api.FPDFText_HasUnicodeMapError(text, index) === 1,
  };
}

function charactersOf(page: Page, text: number) {
  const { api } = page.pdf;
  const pens = new Map<number, Pen>();
  const characters: Character[] = [];
  let space: Glyph["space"];
  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index += 1) {
    if (/\s/.test(String.fromCharCode(Math.min(api.FPDFText_GetUnicode(text, index), 0xffff)))) {
      space = api.FPDFText_IsGenerated(text, index) ? (space ?? "guessed") : "typed";
      continue;
    }
    const object = api.FPDFText_GetTextObject(text, index);
    const pen = pens.get(object) ?? penAt(page, text, index, object);
    pens.set(object, pen);
    characters.push({ index, pen, space });
    space = undefined;
  }
  return characters;
}

/** The page's characters, in the order in which they are drawn. */
export function readGlyphs(page: Page): DrawnGlyph[] {
  const text = page.pdf.api.FPDFText_LoadPage(page.handle);
  const glyphs = charactersOf(page, text).map((character) => glyphAt(page, text, character));
  page.pdf.api.FPDFText_ClosePage(text);
  return glyphs;
}

/** As `readGlyphs`, after turning the page so that most of its characters are upright. */
export function readUprightGlyphs(page: Page): DrawnGlyph[] {
  const glyphs = readGlyphs(page);
  const usual = medianOf(glyphs.map(({ pen }) => Math.round(pen.angle) % 4));
  if (glyphs.length === 0 || usual === page.pdf.api.FPDFPage_GetRotation(page.handle))
    return glyphs;
  page.turn(usual);
  return readGlyphs(page);
}

/** Not so a watermark, or a label that runs up the side of a column. */
export function isUpright({ pen }: DrawnGlyph, turn: number): boolean {
  const tilt = Math.abs(pen.angle - turn);
  return Math.min(tilt, 4 - tilt) < 0.1;
}
