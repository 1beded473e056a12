import { buffer } from "node:stream/consumers";
import type { Element } from "@xmldom/xmldom";
import { strToU8, type Zippable } from "fflate";
import mammoth from "mammoth";
import type { Archive } from "../archive.js";
import { limits } from "../limits.js";
import type { Block } from "../types.js";
import { ancestorOf, childAt, descendantsOf, type Relations, remove } from "./package.js";

type ConvertOptions = NonNullable<Parameters<typeof mammoth.convertToHtml>[1]>;

const EMU_PER_PIXEL = 9525;

function isIconOrHidden(picture: Element): boolean {
  const frame = ancestorOf(picture, "inline") ?? ancestorOf(picture, "anchor");
  const isTiny = (side: string) =>
    Number(childAt(frame, "extent")?.getAttribute(side) ?? Infinity) / EMU_PER_PIXEL <=
    limits.iconPixels;
  const hidden = childAt(frame, "docPr")?.getAttribute("hidden");
  return hidden === "1" || hidden === "true" || isTiny("cx") || isTiny("cy");
}

/** The file keeps all of a cropped picture, and what was cut off may be private. */
function isCropped(picture: Element): boolean {
  const crop = childAt(picture.parentElement ?? undefined, "srcRect");
  const cuts = [
    ...["l", "t", "r", "b"].map((side) => crop?.getAttribute(side)),
    ...["left", "top", "right", "bottom"].map((side) => picture.getAttribute(`crop${side}`)),
  ];
  return cuts.some((cut) => Number.parseFloat(cut ?? "") > 0);
}

const picturesIn = (root: Element): Element[] =>
  ["blip", "imagedata"].flatMap((tag) => descendantsOf(root, tag));

export const countCropped = (root: Element): number => picturesIn(root).filter(isCropped).length;

/**
 * Removes the pictures that are not to be shown, and returns a stand-in file for each of the others.
 * It holds only the part's name, so that a picture is unpacked once however often it is used.
 */
export function preparePictures(root: Element, relations: Relations = new Map()): Zippable {
  const standIns: Zippable = {};
  for (const picture of picturesIn(root)) {
    const id = picture.getAttribute("r:embed") || picture.getAttribute("r:id") || "";
    const part = relations.get(id)?.type === "image" ? relations.get(id)?.target : undefined;
    if (!part || isIconOrHidden(picture) || isCropped(picture)) remove(picture);
    else standIns[part] = strToU8(part);
  }
  return standIns;
}

/** Word does not show alt text, so it goes in `title` and cannot pass for a title or a mark's line. */
export const convertImage: ConvertOptions["convertImage"] = mammoth.images.imgElement(
  async (image) => ({
    src: (await image.readAsBuffer()).toString(),
    alt: "",
    title: (image as { altText?: string }).altText ?? "",
  }),
);

export async function embeddedPictures(archive: Archive, blocks: Block[]) {
  const embedded = new Map<string, Uint8Array>();
  for (const { src } of blocks.flatMap((block) => block.pictures ?? [])) {
    if (embedded.has(src)) continue;
    // A damaged part is reported later, as any picture that cannot be read.
    const bytes = archive.open(src).then(buffer);
    embedded.set(src, await bytes.catch(() => new Uint8Array()));
  }
  return embedded;
}
