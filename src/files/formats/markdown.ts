import { Marked } from "marked";
import type { Content } from "../types.js";
import { parseDom } from "./dom.js";
import { splitFrontMatter } from "./front-matter.js";
import { visibleContentOf } from "./html-blocks.js";
import { withoutMdx } from "./mdx.js";

const HTML_TAG =
  /^\s*<(?:!--|\/?(?:a|abbr|b|blockquote|br|center|code|d[dlt]|del|details|div|em|figure|font|h[1-6r]|i|iframe|img|kbd|li|mark|[ou]l|p|pre|s|script|section|small|span|strong|style|su[bp]|summary|table|t[dhr]|tbody|thead|u|video)[\s/>])/i;

const markdown = new Marked({
  breaks: true,
  renderer: {
    // A placeholder such as <order number> is text, though it looks like a tag.
    html: ({ text }) => (HTML_TAG.test(text) ? text : text.replaceAll("<", "&lt;")),
    checkbox: ({ checked }) => (checked ? "[x] " : "[ ] "),
    // One tilde marks a range, as in 7:00~10:00, far more often than it strikes text out.
    del({ raw, tokens }) {
      return raw.startsWith("~~") ? false : `~${this.parser.parseInline(tokens)}~`;
    },
  },
});

export function readMarkdown(text: string, name: string): Content {
  const { meta, body } = splitFrontMatter(text, name);
  const content = visibleContentOf(parseDom(markdown.parse(withoutMdx(body), { async: false })));
  return { ...content, meta, title: typeof meta.title === "string" ? meta.title : "" };
}
