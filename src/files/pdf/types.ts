import type { Box } from "../formats/box.js";
import type { Block } from "../types.js";

/** A character, or a whole word from OCR or a form. Lengths are in points. */
export interface Glyph extends Box {
  text: string;
  baseline: number;
  size: number;
  bold?: boolean;
  struck?: boolean;
  /** The space before it is in the file, or is what PDFium made of a gap. */
  space?: "typed" | "guessed" | undefined;
  href?: string | undefined;
  ocr?: boolean;
}

/** A stretch of text on one line that no wide gap or rule divides. */
export interface Run extends Box {
  text: string;
  baseline: number;
  size: number;
  bold: boolean;
  ocr: boolean;
  /** Its place in the order in which the page was drawn. */
  order: number;
  /** A table that rules have already divided into cells. It stands in the text as one run. */
  table?: Block[];
}

/** The runs that share a baseline, from left to right. Running text has one. */
export interface Line extends Box {
  page: number;
  baseline: number;
  size: number;
  runs: Run[];
}

/** A page in shades of grey, one byte a pixel. */
export interface Bitmap {
  pixels: Uint8Array;
  width: number;
  height: number;
  /** Pixels to a point. */
  scale: number;
}
