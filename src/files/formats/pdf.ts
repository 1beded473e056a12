import { fileURLToPath } from "node:url";
import { getDocumentProxy } from "unpdf";
import { InputError } from "../../errors.js";
import { encryptedFile } from "../problems.js";
import type { Content } from "../types.js";
import { layOut } from "./pdf-layout.js";
import { type Line, linesOf } from "./pdf-lines.js";

/** Without these, a Chinese PDF that names a predefined character map reads as empty. */
const cMapUrl = `${fileURLToPath(new URL("../cmaps", import.meta.url))}/`;

async function readPages(bytes: Buffer, name: string): Promise<Line[][]> {
  const options = { cMapUrl, cMapPacked: true, verbosity: 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    throw error.name === "PasswordException" ? encryptedFile(name) : error;
  });
  try {
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      pages.push(
        linesOf(
          items.filter((item) => "str" in item),
          number,
        ),
      );
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

export async function readPdf(bytes: Buffer, name: string): Promise<Content> {
  const pages = await readPages(bytes, name);
  const blocks = layOut(pages);
  if (blocks.length === 0) {
    throw new InputError("file_scanned", `${name} has no text layer: it is scanned or blank.`, {
      fix: "Run it through OCR, or export it again from the original document.",
    });
  }
  const silent = pages.flatMap((lines, index) => (lines.length === 0 ? [index + 1] : []));
  if (silent.length === 0) return { blocks };
  return { blocks, notices: [`Pages with no text, scanned or blank: ${silent.join(", ")}.`] };
}
