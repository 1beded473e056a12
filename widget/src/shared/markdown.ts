import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type Child, element } from "./element.js";

const SAFE_LINK = /^(?:https?:\/\/|mailto:|tel:)/i;
/** A bare address in Chinese prose has no space after it. */
const CHINESE_PUNCTUATION = /[\u3000-\u303f\uff01-\uff65]/;

/** Builds elements from tokens, never from HTML. Tags stay text, and an image becomes a link. */
export function renderMarkdown(text: string): HTMLElement {
  return element(
    "div",
    { className: "markdown" },
    ...render(Lexer.lex(text, { gfm: true, breaks: true })),
  );
}

function render(tokens: Token[]): Child[] {
  return tokens.flatMap((token) => renderToken(token as MarkedToken));
}

function renderToken(token: MarkedToken): Child | Child[] {
  switch (token.type) {
    case "paragraph":
      return element("p", {}, ...render(token.tokens));
    case "heading":
      return element("p", { className: "heading" }, ...render(token.tokens));
    case "strong":
    case "em":
    case "blockquote":
      return element(token.type, {}, ...render(token.tokens));
    case "del":
      // One tilde is a range, as in 9:00~11:00.
      return token.raw.startsWith("~~") ? element("del", {}, ...render(token.tokens)) : token.raw;
    case "br":
    case "hr":
      return element(token.type);
    case "code":
      return element("pre", {}, token.text);
    case "codespan":
      return element("code", {}, token.text);
    case "list":
      return list(token);
    case "table":
      return table(token);
    case "link":
      return token.raw === token.text ? bareLink(token) : link(token.href, render(token.tokens));
    case "image":
      return link(token.href, [token.text || token.href]);
    case "text":
      return token.tokens ? render(token.tokens) : token.text;
    case "escape":
      return token.text;
    case "space":
      return [];
    default:
      return token.raw;
  }
}

function link(href: string, label: Child[]): Child | Child[] {
  if (!SAFE_LINK.test(href)) return label;
  return element("a", { href, target: "_blank", rel: "noopener noreferrer nofollow" }, ...label);
}

function bareLink({ href, text }: Tokens.Link): Child[] {
  const [address = ""] = text.split(CHINESE_PUNCTUATION);
  const [target = ""] = href.split(CHINESE_PUNCTUATION);
  return [link(target, [address]), text.slice(address.length)].flat();
}

function list({ ordered, start, items }: Tokens.List): HTMLElement {
  const rows = items.map((item) => element("li", {}, ...render(item.tokens)));
  return ordered ? element("ol", { start: Number(start) }, ...rows) : element("ul", {}, ...rows);
}

function table({ header, rows }: Tokens.Table): HTMLElement {
  const row = (cells: Tokens.TableCell[]): HTMLElement =>
    element(
      "tr",
      {},
      ...cells.map((cell) => element(cell.header ? "th" : "td", {}, ...render(cell.tokens))),
    );
  return element("table", { tabIndex: 0 }, row(header), ...rows.map(row));
}
