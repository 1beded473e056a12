import type { Block, Content } from "../types.js";
import { unwrap } from "./lines.js";

export function readPlainText(text: string): Content {
  const lines = text.split(/[\n\f]/).map((line) => line.trim());
  const blocks = lines
    .join("\n")
    .trim()
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((paragraph): Block => ({ type: "paragraph", text: unwrap(paragraph.split("\n")) }));
  return { blocks };
}
