import { resolve } from "node:path";
import { InputError, messageOf } from "../errors.js";
import { readFileBytes } from "../files/index.js";
import { CONTRAST, colourOf, contrast, inkOn } from "./colours.js";
import { picture } from "./lettering.js";
import type { Logo } from "./types.js";

const LARGEST = { width: 800, height: 400 };
/** A logo can be seen on a ground if this much of it stands out, so one small emblem may blend in. */
const VISIBLE_SHARE = 0.7;

export async function readLogo(dir: string, path: string | undefined): Promise<Logo | undefined> {
  if (!path) return undefined;
  try {
    const source = await picture(await readFileBytes(resolve(dir, path)));
    const { data: png, info } = await source
      .resize({ ...LARGEST, fit: "inside" })
      .ensureAlpha()
      .png()
      .toBuffer({ resolveWithObject: true });
    const { colours, isOpaque } = await coloursIn(png);
    const showsOn = (ground: string): boolean =>
      isOpaque ||
      colours.filter((colour) => contrast(colour, ground) >= CONTRAST.large).length >=
        VISIBLE_SHARE * colours.length;
    const commonest = colours.toSorted()[Math.floor(colours.length / 2)] ?? "#000000";
    const groundAmong = (grounds: string[]): string => grounds.find(showsOn) ?? inkOn(commonest);
    return { png, width: info.width, height: info.height, groundAmong };
  } catch (cause) {
    throw new InputError("bad_logo", `The logo ${path} cannot be read: ${messageOf(cause)}`, {
      fix: "Correct assets.logo in rapport.yaml.",
      cause,
    });
  }
}

/** A sample of the pixels that are not transparent. An opaque logo brings its own ground. */
async function coloursIn(png: Buffer): Promise<{ colours: string[]; isOpaque: boolean }> {
  const sample = (await picture(png)).resize(48, 48, { fit: "fill", kernel: "nearest" });
  const pixels = await sample.toColourspace("srgb").raw().toBuffer();
  const colours: string[] = [];
  for (let at = 0; at < pixels.length; at += 4) {
    if ((pixels[at + 3] ?? 0) > 128) colours.push(colourOf([...pixels.subarray(at, at + 3)]));
  }
  return { colours, isOpaque: colours.length * 4 === pixels.length };
}
