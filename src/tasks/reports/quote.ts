import { escapeHtml } from "../../text/index.js";
import { plain } from "./markup.js";

const BULLET = /^[-*+] /;
const STRUCK = "~~";

interface Format {
  text(text: string): string;
  struck(text: string): string;
  lineBreak: string;
}

/** A stored page marks bullets, cells and struck words in its text. A reader sees what they mean. */
function printQuote(quote: string, format: Format): string {
  const lines = quote.split("\n").map((line) => {
    const pieces = line.trim().replace(BULLET, "").replaceAll(" | ", " · ").split(STRUCK);
    // A quote may begin inside a struck passage, and then its first mark closes it.
    const beginsStruck = pieces.length % 2 === 0 && /\S$/.test(pieces[0] ?? "");
    const printed = pieces.map((piece, at) => {
      const isStruck = at % 2 === (beginsStruck ? 0 : 1);
      return isStruck && piece ? format.struck(format.text(piece)) : format.text(piece);
    });
    return printed.join("");
  });
  return `“${lines.filter(Boolean).join(format.lineBreak)}”`;
}

export function quoteAsMarkdown(quote: string): string {
  return printQuote(quote, { text: plain, struck: (text) => `~~${text}~~`, lineBreak: " / " });
}

export function quoteAsHtml(quote: string): string {
  const struck = (html: string) => `<del>${html}</del>`;
  return printQuote(quote, { text: escapeHtml, struck, lineBreak: "<br>" });
}
