import { fileURLToPath } from "node:url";
import type { Sharp, SharpInput, SharpOptions } from "sharp";
import { escapeHtml } from "../text/index.js";
import type { Size } from "./types.js";

/** Shipped with us, because a server seldom has a Chinese font. It covers both scripts. */
export const FONT_FAMILY = "Noto Sans S Chinese";
const FONT_FILE = "../fonts/NotoSansHans-Bold.otf";
const BETWEEN_CHINESE = /(?<=.)(?=\p{Script=Han})|(?<=\p{Script=Han})(?=\d)/gu;
const LONGEST_UNBROKEN = 10;

export interface Lettering extends Size {
  png: Buffer;
}

interface Style {
  pixels: number;
  colour: string;
  /** Lines break, by the rules of their script, to stay inside it. */
  maxWidth?: number;
  centred?: boolean;
  /** A word that is longer than a line runs over, and is not broken. */
  wholeWords?: boolean;
}

/** sharp is loaded only by the commands that draw. */
export async function picture(input: SharpInput | SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(input as SharpInput);
}

/** Chinese may break between any two characters. Word joiners keep a short clause, or a word, whole. */
function withWholeWords(text: string): string {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const joined = (unit: string): string => unit.replace(BETWEEN_CHINESE, "\u2060");
  return text.replace(/[\p{Script=Han}\d]+/gu, (clause) =>
    clause.length <= LONGEST_UNBROKEN
      ? joined(clause)
      : [...segmenter.segment(clause)].map(({ segment }) => joined(segment)).join(""),
  );
}

/** Sets text on a clear ground, trimmed to its ink. */
export async function letter(
  text: string,
  { pixels, colour, maxWidth, centred, wholeWords }: Style,
): Promise<Lettering> {
  // The font has no emoji, which would show as boxes.
  const printable = text.replace(/[\p{Extended_Pictographic}\p{Cc}\s]|\u200d|\ufe0f/gu, " ");
  const words = escapeHtml(withWholeWords(printable.replace(/ +/g, " ").trim() || "·"));
  const image = await picture({
    text: {
      text: `<span foreground="${colour}" insert_hyphens="false">${words}</span>`,
      font: `${FONT_FAMILY} Bold ${Math.round(pixels)}`,
      fontfile: fileURLToPath(new URL(FONT_FILE, import.meta.resolve("@embedpdf/fonts-sc"))),
      dpi: 72,
      width: maxWidth && Math.floor(maxWidth),
      align: centred ? "centre" : "left",
      wrap: wholeWords ? "word" : "word-char",
      spacing: Math.round(pixels * 0.25),
      rgba: true,
    },
  });
  const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

/** As large as fits the box, up to the style's size, in lines of about one length. */
export async function fitted(text: string, style: Style, box: Size): Promise<Lettering> {
  const set = (pixels: number, maxWidth: number): Promise<Lettering> =>
    letter(text, { ...style, pixels, maxWidth, wholeWords: pixels > style.pixels / 2 });
  const fits = ({ width, height }: Size): boolean => width <= box.width && height <= box.height;
  let { pixels } = style;
  let lines = await set(pixels, box.width);
  while (!fits(lines) && pixels > 3) {
    pixels *= 0.88;
    lines = await set(pixels, box.width);
  }
  if (lines.height < pixels * 1.5) return lines;
  // The narrowest measure that takes no further line leaves no word alone on the last.
  for (const share of [0.66, 0.78, 0.9]) {
    const narrower = await set(pixels, lines.width * share);
    if (narrower.height < lines.height + pixels / 2 && fits(narrower)) return narrower;
  }
  return lines;
}
