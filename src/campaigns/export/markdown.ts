import { decodeHTMLStrict } from "entities/decode";
import type { Token, Tokens } from "marked";
import { escapeHtml } from "../../text/index.js";
import { safeMarkdown } from "../../text/markdown.js";

type Track = (href: string) => string;

const LINKS = /^(https?:\/\/|mailto:)/;

const reader = safeMarkdown({ links: LINKS });

export function linksIn(markdown: string): string[] {
  const links: string[] = [];
  reader.walkTokens(reader.lexer(markdown), (token) => {
    if (token.type === "link") links.push(token.href);
  });
  return links;
}

export function blocksOf(markdown: string): { headings: number[]; paragraphs: string[] } {
  const tokens = reader.lexer(markdown);
  return {
    headings: tokens.flatMap((token) => (token.type === "heading" ? token.depth : [])),
    paragraphs: tokens.flatMap((token) => (token.type === "paragraph" ? token.text : [])),
  };
}

/** Whatever HTML the text holds stays text. */
export function markdownToHtml(markdown: string, track: Track): string {
  const writer = safeMarkdown({
    links: LINKS,
    breaks: true,
    renderer: {
      link({ href, text, tokens }) {
        const label = text === href ? escapeHtml(shown(href)) : this.parser.parseInline(tokens);
        return `<a href="${escapeHtml(track(href))}">${label}</a>`;
      },
    },
  });
  return writer.parse(markdown, { async: false });
}

/** A mail client would make an untracked link of a label that is a whole address. */
function shown(href: string): string {
  return href.replace(/^https?:\/\//, "");
}

export function markdownToText(markdown: string, track: Track): string {
  const text = reader
    .lexer(markdown)
    .map((token) => plain(token, track))
    .join("");
  return decodeHTMLStrict(text)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function plain(token: Token, track: Track): string {
  const children: Token[] = ("tokens" in token && token.tokens) || [];
  const inner = children.map((child) => plain(child, track)).join("") || token.raw;
  switch (token.type) {
    case "link":
      return token.href.endsWith(token.text)
        ? track(token.href)
        : `${inner} (${track(token.href)})`;
    case "list": {
      const items: Token[] = token.items;
      const mark = (index: number): string => (token.ordered ? `${index + 1}.` : "-");
      return `${items.map((item, index) => `${mark(index)} ${plain(item, track).trim()}`).join("\n")}\n\n`;
    }
    case "table": {
      const rows: Tokens.TableCell[][] = [token.header, ...token.rows];
      const cell = ({ tokens }: Tokens.TableCell): string =>
        tokens.map((each) => plain(each, track)).join("");
      return `${rows.map((row) => row.map(cell).join(" | ")).join("\n")}\n\n`;
    }
    case "heading":
    case "paragraph":
      return `${inner}\n\n`;
    case "escape":
      return token.text;
    case "def":
      return "";
    default:
      return inner;
  }
}
