import type { Block, Content } from "../types.js";
import { splitFrontMatter } from "./front-matter.js";
import { unwrap } from "./lines.js";

export function readPlainText(text: string, name: string): Content {
  const { meta, body } = splitFrontMatter(text, name);
  const lines = body.split(/[\n\f]/).map((line) => line.trim());
  const blocks = lines
    .join("\n")
    .trim()
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((paragraph): Block => ({ type: "paragraph", text: unwrap(paragraph.split("\n")) }));
  return { blocks, meta };
}
