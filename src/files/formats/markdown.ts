import { Marked } from "marked";
import { parseDocument } from "yaml";
import { InputError } from "../../errors.js";
import type { Content } from "../types.js";
import { parseDom } from "./dom.js";
import { blocksOf } from "./html-blocks.js";

const FRONT_MATTER =
  /^\s*?---[ \t]*\n(?=(?:[ \t]*(?:#[^\n]*)?\n)*["']?[\p{L}_][\p{L}\d_ -]*["']?:)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/su;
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

/** Broken front matter is refused, because it may hold the mark that keeps a page from customers. */
function readFrontMatter(yaml: string, name: string): Record<string, unknown> {
  const document = parseDocument(yaml);
  const [error] = document.errors;
  if (!error) return document.toJS();
  const line = (error.linePos?.[0].line ?? 0) + 1;
  const problem = error.message.split(" at line ")[0];
  throw new InputError(
    "front_matter_invalid",
    `${name}, line ${line}: the front matter is not valid YAML (${problem}).`,
    { fix: "Write one `key: value` on each line, and quote a value that holds a colon." },
  );
}

export function readMarkdown(text: string, name: string): Content {
  const [front = "", yaml] = FRONT_MATTER.exec(text) ?? [];
  const meta = yaml === undefined ? {} : readFrontMatter(yaml, name);
  const blocks = blocksOf(parseDom(markdown.parse(text.slice(front.length), { async: false })));
  return { blocks, meta, title: typeof meta.title === "string" ? meta.title : "" };
}
