import { textOf } from "../copy.js";
import type { Files } from "../types.js";
import { FONTS, Html, html } from "./html.js";
import { markdownToHtml, markdownToText } from "./markdown.js";
import type { Version } from "./version.js";

const INLINE_PICTURE = "picture@campaign";

/** The MJML, its HTML, the plain text, and a draft message that holds both and the picture. */
export async function emailFiles(version: Version, pictures: Files): Promise<Files> {
  const { part } = version.variant;
  return new Map<string, string | Uint8Array>([
    [`${part}.mjml`, mjmlOf(version)],
    [`${part}.html`, await emailHtml(version)],
    [`${part}.txt`, emailText(version)],
    [`${part}.eml`, await messageOf(version, pictures)],
  ]);
}

export async function emailHtml(version: Version, source?: string): Promise<string> {
  const { default: mjml } = await import("mjml");
  return (await mjml(mjmlOf(version, source), { fonts: {}, validationLevel: "strict" })).html;
}

function mjmlOf(version: Version, source = version.pictures[0]?.path): string {
  const { lines, frame, link, track, piece, pictures } = version;
  const [picture] = pictures;
  const headline = textOf(lines, "headline");
  // A card already shows the headline, and its alt text says it where pictures are off.
  const isHeaded = picture?.kind === "card" && picture.alt === headline;
  const heading = html`<mj-text><h1 style="margin:0;font-size:26px;line-height:1.25">${headline}</h1></mj-text>`;
  const image = html`<mj-section padding="0"><mj-column>
      <mj-image src="${source}" alt="${picture?.alt}" href="${link}" padding="0" />
    </mj-column></mj-section>`;
  return html`<mjml lang="${piece.language}">
  <mj-head>
    <mj-title>${textOf(lines, "subject")}</mj-title>
    <mj-preview>${textOf(lines, "preheader")}</mj-preview>
    <mj-attributes>
      <mj-all font-family="${FONTS}" />
      <mj-text font-size="16px" line-height="1.6" color="#22262b" />
    </mj-attributes>
    <mj-style>a { color: ${frame.colour}; }</mj-style>
  </mj-head>
  <mj-body background-color="#f3f2ef">
    ${picture && image}
    <mj-section background-color="#ffffff" padding="20px 12px 32px"><mj-column>
      ${isHeaded ? "" : heading}
      <mj-text padding="0 25px">${new Html(markdownToHtml(textOf(lines, "body"), track))}</mj-text>
      <mj-button href="${link}" align="left" background-color="${frame.colour}" font-size="16px" border-radius="6px">${textOf(lines, "button")}</mj-button>
    </mj-column></mj-section>
    <mj-section><mj-column>
      <mj-text align="center" font-size="13px" color="#5a6068">
        ${footerOf(version).map((line) => html`${line}<br />`)}
        <a href="${frame.unsubscribe.href}">${frame.unsubscribe.label}</a>
      </mj-text>
    </mj-column></mj-section>
  </mj-body>
</mjml>
`.text;
}

function footerOf({ frame }: Version): string[] {
  const notices = `${frame.advertisement} ${frame.aiLabel}`.trim();
  return [frame.sender, frame.postalAddress, notices].filter(Boolean);
}

function emailText(version: Version): string {
  const { lines, link, track, frame } = version;
  const blocks = [
    textOf(lines, "headline"),
    markdownToText(textOf(lines, "body"), track),
    `${textOf(lines, "button")}\n${link}`,
    [...footerOf(version), `${frame.unsubscribe.label}: ${frame.unsubscribe.href}`].join("\n"),
  ];
  return `${blocks.join("\n\n")}\n`;
}

async function messageOf(version: Version, pictures: Files): Promise<Uint8Array> {
  const { frame, lines } = version;
  const { createTransport } = await import("nodemailer");
  const { message } = await createTransport({
    streamTransport: true,
    buffer: true,
    newline: "windows",
  }).sendMail({
    from: frame.from && { name: frame.sender, address: frame.from },
    subject: textOf(lines, "subject"),
    text: emailText(version),
    html: await emailHtml(version, `cid:${INLINE_PICTURE}`),
    headers: {
      "X-Unsent": "1",
      "List-Unsubscribe": `<${frame.unsubscribe.href}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
    attachments: version.pictures.slice(0, 1).map(({ path }) => ({
      filename: path,
      content: Buffer.from(pictures.get(path) ?? ""),
      cid: INLINE_PICTURE,
    })),
  });
  return message as Buffer;
}
