import { readFileSync } from "node:fs";
import { headlineOf, standing, textsOf } from "../copy.js";
import type { Package } from "../types.js";
import { FONTS, Html, html } from "./html.js";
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
  const attached = [...files.keys()].filter((path) => !path.includes("/"));
  const eachPiece = (write: (first: Version, all: Version[]) => Html): Html[] =>
    pieces.flatMap((all) => all.slice(0, 1).map((first) => write(first, all)));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${campaign}</title>
<style>body { font-family: ${FONTS}; }\n${new Html(style)}</style>
<h1>${campaign}</h1>
<p>${attached.map((path) => html`<a href="${path}">${path}</a> &nbsp; `)}</p>
${leftOut.length > 0 ? html`<p>Left out: ${leftOut.map(({ piece }) => piece).join(", ")}</p>` : ""}
<table>${eachPiece(calendarRow)}</table>
${eachPiece(section)}
</html>
`.text;
}

function calendarRow({ piece, channel, lines }: Version): Html {
  return html`<tr><td><time>${piece.date}</time></td><td>${channel.title}</td>
<td lang="${piece.language}"><a href="#${piece.id}">${headlineOf(lines) || piece.id}</a></td></tr>\n`;
}

function section({ piece, channel }: Version, versions: Version[]): Html {
  const { score, parts = {} } = standing(piece)?.verdict ?? {};
  const shown = Object.entries(parts).map(([name, part]) => `${name} ${part ?? "not judged"}`);
  return html`<h2 id="${piece.id}">${channel.title} · <time>${piece.date}</time></h2>
<small>${piece.id} · consistency ${score} (${shown.join(", ")})</small>
<div class="variants">${versions.map(card)}</div>\n`;
}

function card({ piece, channel, variant, lines, pictures, link }: Version): Html {
  const beside = FRAMED[channel.format];
  const isRich = lines.some(({ spec }) => spec.text === "markdown");
  const fields = Object.entries(channel.fields)
    .filter(
      ([name, { text }]) => beside?.includes(name) ?? (name !== "picture" && text !== "markdown"),
    )
    .map(
      ([name]) =>
        html`<dt>${name}</dt>${textsOf(lines, name).map((text) => html`<dd>${text}</dd>`)}`,
    );
  const images = pictures.map(
    ({ path, alt }) => html`<img src="${piece.id}/${path}" alt="${alt}">`,
  );
  const page = html`<iframe sandbox="allow-same-origin" title="${variant.id}" src="${piece.id}/${variant.part}.html"></iframe>`;
  return html`<article lang="${piece.language}">
<a href="${link}">${variant.id}</a>
<small>${Object.values(variant.attributes).join(" · ")}</small>
<dl>${fields}</dl>${beside ? "" : images}${isRich ? page : ""}
</article>`;
}
