import { readFileSync } from "node:fs";
import { Html, html, wordingIn } from "../../text/index.js";
import { headlineOf, textsOf } from "../copy.js";
import type { Files, Package } from "../types.js";
import { FONTS } from "./fonts.js";
import type { Version } from "./version.js";

/** The formats whose own page is shown, and the fields that the page itself does not show. */
const FRAMED: Record<string, string[]> = {
  email: ["subject", "preheader"],
  article: ["description"],
};

/** One page with the calendar and every variant, which opens from the folder with no server. */
export function previewOf(
  campaign: string,
  pieces: Version[][],
  { files, leftOut }: Package,
): string {
  const style = readFileSync(new URL("./preview.css", import.meta.url), "utf8");
  const [first] = pieces.flat();
  const title = first ? wordingIn(first.brief.product, first.piece.language) : campaign;
  const attached = [...files.keys()].filter((path) => !path.includes("/"));
  const eachPiece = (write: (first: Version, all: Version[]) => Html): Html[] =>
    pieces.flatMap((all) => all.slice(0, 1).map((one) => write(one, all)));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>body { font-family: ${FONTS}; }\n${new Html(style)}</style>
<h1>${title}</h1>
<p>${attached.map((path) => html`<a href="${path}">${path}</a> &nbsp; `)}</p>
${leftOut.length > 0 ? html`<p>Left out: ${leftOut.map(({ piece }) => piece).join(", ")}</p>` : ""}
<table>${eachPiece(calendarRow)}</table>
${eachPiece((one, all) => section(one, all, files))}
</html>
`.text;
}

function calendarRow({ piece, channel, lines }: Version): Html {
  return html`<tr><td><time>${piece.date}</time></td><td>${channel.title}</td>
<td lang="${piece.language}"><a href="#${piece.id}">${headlineOf(lines) || piece.id}</a></td></tr>\n`;
}

function section({ piece, channel }: Version, versions: Version[], files: Files): Html {
  return html`<h2 id="${piece.id}">${channel.title} · <time>${piece.date}</time></h2>
<small>${piece.purpose}</small>
<div class="variants">${versions.map((version) => card(version, files))}</div>\n`;
}

function card({ piece, channel, variant, lines, pictures, link }: Version, files: Files): Html {
  const beside = FRAMED[channel.format];
  const isRich = lines.some(({ spec }) => spec.text === "markdown");
  const fields = Object.entries(channel.fields)
    .filter(
      ([name, { text }]) => beside?.includes(name) ?? (name !== "picture" && text !== "markdown"),
    )
    .map(
      ([name]) =>
        html`<dt>${name.replace(/[A-Z]/g, " $&").toLowerCase()}</dt>${textsOf(lines, name).map((text) => html`<dd>${text}</dd>`)}`,
    );
  const images = pictures.map(
    ({ path, alt }) => html`<img src="${piece.id}/${path}" alt="${alt}">`,
  );
  // Chromium leaves a framed file blank when the page is printed or captured, so it is written in.
  const framed = `${files.get(`${piece.id}/${variant.part}.html`)}`.replace(
    /^<!doctype html>/i,
    `$&<base href="${piece.id}/">`,
  );
  const page = html`<iframe sandbox="allow-same-origin" title="${variant.id}" srcdoc="${framed}"></iframe>`;
  return html`<article lang="${piece.language}">
<h3>Variant ${variant.part.toUpperCase()}</h3>
<small><a href="${link}">${variant.id}</a></small>
<dl>${fields}</dl>${beside ? "" : images}${isRich ? page : ""}
</article>`;
}
