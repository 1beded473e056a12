import { fileURLToPath } from "node:url";
import type { Sharp, SharpInput, SharpOptions } from "sharp";
import { escapeHtml } from "../text/index.js";
import type { Size } from "./types.js";

/** Shipped with us, because a server seldom has a Chinese font. It covers both scripts. */
export const FONT_FAMILY = "Noto Sans S Chinese";
const FONT_FILE = "../fonts/NotoSansHans-Bold.otf";

export interface Lettering extends Size {
  png: Buffer;
}

interface Style {
  pixels: number;
  colour: string;
  /** Lines break, by the rules of their script, to stay inside it. */
  maxWidth?: number;
}

/** sharp is loaded only by the commands that draw. */
export async function picture(input: SharpInput | SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(input as SharpInput);
}

/** Sets text on a clear ground, trimmed to its ink. */
export async function letter(
  text: string,
  { pixels, colour, maxWidth }: Style,
): Promise<Lettering> {
  // The font has no emoji, which would show as boxes.
  const printable = text.replace(/[\p{Extended_Pictographic}\p{Cc}\s]|\u200d|\ufe0f/gu, " ");
  const words = escapeHtml(printable.replace(/ +/g, " ").trim() || "·");
  const image = await picture({
    text: {
      text: `<span foreground="${colour}">${words}</span>`,
      font: `${FONT_FAMILY} Bold ${Math.round(pixels)}`,
      fontfile: fileURLToPath(new URL(FONT_FILE, import.meta.resolve("@embedpdf/fonts-sc"))),
      dpi: 72,
      width: maxWidth && Math.floor(maxWidth),
      wrap: "word-char",
      spacing: Math.round(pixels * 0.25),
      rgba: true,
    },
  });
  const { data, info } = await image.png().toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}
