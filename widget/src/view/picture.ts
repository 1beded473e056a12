import { element } from "../shared/element.js";
import type { SourcePicture } from "../shared/transcript.js";

/** Twice the chat's width, to be sharp on a dense screen. The link opens it at full size. */
const MOST_PIXELS_ACROSS = 800;

/** Drawn on a canvas: unlike an `img`, that needs no leave from the page's content security policy. */
export function pictureLink(server: string, picture: SourcePicture, name: string): HTMLElement {
  const href = server + picture.url;
  const scale = Math.min(1, MOST_PIXELS_ACROSS / picture.width);
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const canvas = element("canvas", { width, height, role: "img", ariaLabel: picture.alt || name });
  const opens = { href, target: "_blank", rel: "noreferrer" };
  const link = element("a", { className: "picture", ...opens }, canvas);

  async function draw(): Promise<void> {
    const response = await fetch(href);
    const size = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" } as const;
    const bitmap = await createImageBitmap(await response.blob(), size);
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    bitmap.close();
  }
  // Its document may have been withdrawn since the reply was written.
  draw().catch(() => link.remove());
  return link;
}
