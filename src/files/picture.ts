import { InputError } from "../errors.js";
import { checkSize, limits } from "./limits.js";

export interface Picture {
  /** WebP, with no metadata. */
  bytes: Uint8Array;
  width: number;
  height: number;
}

/** Tall, since a size chart or a set of steps is often one long picture. */
const BOUNDS = { width: 1600, height: 4000, fit: "inside", withoutEnlargement: true } as const;
const SECONDS = 10;

/** Draws a picture anew, so that nothing of the file but its pixels is kept. An icon gives nothing. */
export async function redrawPicture(bytes: Uint8Array): Promise<Picture | undefined> {
  checkSize("It", bytes.length, limits.pictureBytes);
  const { default: sharp } = await import("sharp");
  try {
    const image = sharp(bytes, { limitInputPixels: limits.picturePixels, autoOrient: true });
    const { width, height } = await image.metadata();
    if (Math.min(width, height) <= limits.iconPixels) return undefined;
    const { data, info } = await image
      .resize(BOUNDS)
      // Black lines on a clear ground would vanish in a dark chat.
      .flatten({ background: "white" })
      .webp({ quality: 85 })
      .timeout({ seconds: SECONDS })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, width: info.width, height: info.height };
  } catch (cause) {
    const most = `${limits.picturePixels / 1e6} megapixels`;
    throw new InputError("picture_unreadable", `It is damaged, of another type, or over ${most}.`, {
      fix: "Save it as PNG or JPEG.",
      cause,
    });
  }
}
