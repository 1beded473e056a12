import { Html, html } from "../../text/index.js";
import { textOf } from "../copy.js";
import { slugOf } from "../slug.js";
import type { Files } from "../types.js";
import { FONTS } from "./fonts.js";
import { markdownToHtml, markdownToText } from "./markdown.js";
import type { Version } from "./version.js";

const LONGEST_SLUG = 60;

/** A page to publish, and its fields for a content system. */
export async function articleFiles(version: Version): Promise<Files> {
  const { lines, pictures, piece, variant, frame, keywords, link, track } = version;
  const title = textOf(lines, "title");
  const description = textOf(lines, "description");
  const body = markdownToHtml(textOf(lines, "body"), track);
  const page = html`<!doctype html>
<html lang="${piece.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<style>body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem; font: 17px/1.65 ${FONTS}; } h1 { line-height: 1.25; } img { max-width: 100%; height: auto; }</style>
<article>
<h1>${title}</h1>
${pictures.map(({ path, alt, width, height }) => html`<img src="${path}" alt="${alt}" width="${width}" height="${height}">`)}
${new Html(body)}
${frame.aiLabel && html`<footer>${frame.aiLabel}</footer>`}
</article>
</html>
`;
  const fields = {
    title,
    description,
    slug: await slugOf(title, LONGEST_SLUG),
    keywords,
    link,
    pictures: pictures.map(({ path, alt }) => ({ path, alt })),
    body,
    label: frame.aiLabel || undefined,
  };
  return new Map([
    [`${variant.part}.html`, page.text],
    [`${variant.part}.json`, `${JSON.stringify(fields, null, 2)}\n`],
  ]);
}

/** Each field under its name, to paste into the platform. Markdown comes as HTML too. */
export function postFiles({ lines, pictures, variant, frame, link, track }: Version): Files {
  const written = lines.filter(({ slot }) => slot.field !== "picture");
  const blocks = [
    ...written.map(({ slot, spec, text }) => [
      slot.field,
      spec.text === "markdown" ? markdownToText(text, track) : text,
    ]),
    ["link", link],
    ...pictures.map(({ path, alt }) => [path, alt]),
    ...(frame.aiLabel ? [["label", frame.aiLabel]] : []),
  ];
  const rich = written
    .filter(({ spec }) => spec.text === "markdown")
    .map(({ text }) => new Html(markdownToHtml(text, track)));
  const page = html`<!doctype html>\n<meta charset="utf-8">\n${rich}<p>${frame.aiLabel}</p>\n`;
  const files: Files = new Map();
  files.set(`${variant.part}.txt`, blocks.map(([name, text]) => `[${name}]\n${text}\n`).join("\n"));
  return rich.length > 0 ? files.set(`${variant.part}.html`, page.text) : files;
}
