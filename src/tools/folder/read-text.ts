import { pageTextOf } from "../../evidence/index.js";
import { decodeText, readDocument, readFileBytes } from "../../files/index.js";
import { confine } from "./confine.js";

const NOT_PLAIN_TEXT = /\.(?:pdf|docx|pptx|xlsx)$/i;

export async function readText(folder: string, path: string): Promise<string> {
  const bytes = await readFileBytes(await confine(folder, path));
  if (NOT_PLAIN_TEXT.test(path)) return pageTextOf(path, await readDocument(bytes, path)).text;
  return (await decodeText(bytes, { name: path })).text;
}
