import { escapeHtml, type Language } from "../../text/index.js";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.6 system-ui, sans-serif; }
body { max-width: 54rem; margin: 3rem auto; padding: 0 1.25rem; overflow-wrap: break-word; }
h1 { line-height: 1.2; }
h2 { margin-top: 2.2rem; font-size: 1.25rem; }
table { display: block; overflow-x: auto; border-collapse: collapse; }
th, td { padding: .45rem 1.4rem .45rem 0; border-bottom: 1px solid #8885; text-align: start; vertical-align: top; }
li { margin: .35rem 0; }
img { max-width: 100%; }
a { color: light-dark(#1a5fb4, #8ab4f8); }
a[href^="#source"] { font-size: .75em; vertical-align: super; text-decoration: none; }
:target { background: #fc03; }`;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:";
const PICTURE_PATH = /^[\p{L}\p{N}_][\p{L}\p{N}_./-]*\.(?:png|jpg|webp)$/u;
const CITATION = /(?<![\\\]])\[(\d+)\](?![(:])/g;

/** Text that stays text in Markdown, on one line. */
export function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|#~&]|^[-+]/g, "\\$&");
}

export function link(text: string, url: string): string {
  if (!/^https?:\/\//i.test(url)) return plain(text);
  const encoded = url.replace(/[\s<>\\]/g, encodeURIComponent);
  return `[${plain(text)}](${encoded.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

export interface Report {
  title: string;
  language: Language;
  /** Markdown, in which `[1]` cites the first source. */
  body: string;
  sourcesHeading: string;
  /** Markdown, a line each. */
  sources: string[];
}

export function markdownOf({ title, body, sourcesHeading, sources }: Report): string {
  const list = sources.map((source, index) => `${index + 1}. ${source}`).join("\n");
  return `# ${plain(title)}\n\n${body}\n${list && `\n## ${sourcesHeading}\n\n${list}\n`}`;
}

export async function htmlOf({
  title,
  language,
  body,
  sourcesHeading,
  sources,
}: Report): Promise<string> {
  const { safeMarkdown } = await import("../../text/markdown.js");
  const marked = safeMarkdown({
    links: /^(https?:\/\/|#)/i,
    renderer: {
      image: ({ href, text }) => (PICTURE_PATH.test(href) ? false : escapeHtml(text)),
    },
  });
  const cited = body.replace(CITATION, (mark, number) =>
    sources[number - 1] ? `[\\[${number}\\]](#source-${number})` : mark,
  );
  const items = sources.map(
    (source, index) => `<li id="source-${index + 1}">${marked.parseInline(source)}</li>`,
  );
  const list = items.length > 0 ? `<h2>${sourcesHeading}</h2>\n<ol>${items.join("\n")}</ol>` : "";
  const html = `<h1>${escapeHtml(title)}</h1>\n${marked.parse(cited)}\n${list}`;
  return htmlPage({ title, language, style: STYLE, html });
}

/** A page that runs no script and loads nothing from any host, whatever its HTML holds. */
export function htmlPage(page: {
  title: string;
  language: Language;
  style: string;
  html: string;
}): string {
  return `<!doctype html>
<html lang="${page.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(page.title)}</title>
<style>${page.style}</style>
<main>
${page.html}
</main>
</html>
`;
}
