// Not exported from index.ts, so that `marked` loads only where Markdown is rendered.
import { Marked, type RendererObject } from "marked";
import { escapeHtml } from "./html.js";

interface MarkdownOptions {
  /** The addresses that may be linked to. Any other link is shown as its label. */
  links: RegExp;
  /** Keeps single line breaks. */
  breaks?: boolean;
  /** Must escape what it writes. Its `link` is given only the links that are allowed. */
  renderer?: RendererObject;
}

/** For Markdown that nobody has vouched for: HTML stays text, and a picture is its description. */
export function safeMarkdown({ links, breaks = false, renderer }: MarkdownOptions): Marked {
  return new Marked(
    {
      breaks,
      // Escaping tags as they are rendered is not enough: after `<code>`, marked leaves text raw.
      tokenizer: { html: () => undefined, tag: () => undefined },
      renderer: { image: ({ text }) => escapeHtml(text), ...renderer },
    },
    // The later renderer is asked first, and `false` passes the link on.
    { renderer: { link: ({ href, text }) => (links.test(href) ? false : escapeHtml(text)) } },
  );
}
