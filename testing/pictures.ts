import sharp from "sharp";

/** A PNG of one colour, with a name in its metadata. */
export function pngOf(width = 300, height = 200, background = "red"): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background } })
    .withExif({ IFD0: { Artist: "Private Name" } })
    .png()
    .toBuffer();
}

export const dataUrlOf = (png: Buffer): string => `data:image/png;base64,${png.toString("base64")}`;
