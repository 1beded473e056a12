import { type Child, element } from "./element.js";
import { parseMarkdown } from "./markdown-blocks.js";
import type { MarkdownNode } from "./markdown-inline.js";

const ELSEWHERE = { target: "_blank", rel: "noopener noreferrer nofollow" };

/** Builds elements, never HTML. Tags stay text, and an image becomes a link. */
export function renderMarkdown(text: string): HTMLElement {
  return element("div", { className: "markdown" }, ...parseMarkdown(text).map(render));
}

function render(node: MarkdownNode): Child {
  if (typeof node === "string") return node;
  const { tag, properties, children } = node;
  return element(tag, { ...properties, ...(tag === "a" && ELSEWHERE) }, ...children.map(render));
}
