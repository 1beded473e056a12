import mammoth from "mammoth";
import { openArchive } from "../archive.js";
import { limits } from "../limits.js";
import type { Content } from "../types.js";
import { parseDom } from "./dom.js";
import { blocksOf } from "./html-blocks.js";

const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='List Bullet'] => ul > li:fresh",
  "p[style-name='List Number'] => ol > li:fresh",
  ...[1, 2, 3, 4, 5, 6].map((level) => `p[style-name='标题 ${level}'] => h${level}:fresh`),
];

export async function readDocx(bytes: Buffer, name: string): Promise<Content> {
  const archive = await openArchive(bytes, name, limits.unpackedDocumentBytes);
  await archive.verify().finally(archive.close);
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml({ buffer: bytes }, { styleMap, convertImage });
  const root = parseDom(value);
  for (const backLink of root.querySelectorAll("a[href*='note-ref-']")) backLink.remove();
  return { blocks: blocksOf(root) };
}
