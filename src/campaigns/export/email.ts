import { brandInkOn, inkOn, type Logo } from "../../assets/index.js";
import { Html, html } from "../../text/index.js";
import { textOf } from "../copy.js";
import type { Files } from "../types.js";
import { FONTS } from "./fonts.js";
import { markdownToHtml, markdownToText } from "./markdown.js";
import type { Version } from "./version.js";

const LOGO_PATH = "logo.png";
const LOGO_BOX = { width: 200, height: 40 };
const [WHITE, PAGE] = ["#ffffff", "#f3f2ef"];

interface Dressing {
  logo?: Logo | undefined;
  /** Where the HTML finds a picture, given its path. */
  sourceOf?(path: string): string;
}

const contentId = (path: string): string => `${path}@campaign`;

/** The MJML, its HTML, the plain text, and a draft message that holds both and the pictures. */
export async function emailFiles(version: Version, pictures: Files, logo?: Logo): Promise<Files> {
  const { part } = version.variant;
  const shown: Files = new Map([...pictures].slice(0, 1));
  if (logo) shown.set(LOGO_PATH, logo.png);
  return new Map<string, string | Uint8Array>([
    ...shown,
    [`${part}.mjml`, mjmlOf(version, { logo })],
    [`${part}.html`, await emailHtml(version, { logo })],
    [`${part}.txt`, emailText(version)],
    [`${part}.eml`, await messageOf(version, shown, logo)],
  ]);
}

export async function emailHtml(version: Version, dressing: Dressing = {}): Promise<string> {
  const { default: mjml } = await import("mjml");
  return (await mjml(mjmlOf(version, dressing), { fonts: {}, validationLevel: "strict" })).html;
}

/** The logo, on a ground that it can be seen on, or else the brand's name. */
function mastheadOf({ frame, link }: Version, source: string, logo?: Logo): Html | undefined {
  if (!logo && !frame.sender) return undefined;
  const scale = logo && Math.min(LOGO_BOX.width / logo.width, LOGO_BOX.height / logo.height);
  const mark = scale
    ? html`<mj-image src="${source}" alt="${frame.sender}" href="${link}" width="${Math.round(logo.width * scale)}px" align="left" padding="0 25px" />`
    : html`<mj-text padding="0 25px" font-size="20px" font-weight="700" color="${brandInkOn(WHITE, frame.colour)}">${frame.sender}</mj-text>`;
  const ground = logo?.groundAmong([WHITE, frame.colour]) ?? WHITE;
  return html`<mj-section background-color="${ground}" border-top="4px solid ${frame.accent}" padding="20px 12px"><mj-column>${mark}</mj-column></mj-section>`;
}

function mjmlOf(version: Version, { logo, sourceOf = (path) => path }: Dressing): string {
  const { lines, frame, link, track, piece, pictures } = version;
  const [picture] = pictures;
  const headline = textOf(lines, "headline");
  // A card already shows the headline, and its alt text says it where pictures are off.
  const isHeaded = picture?.kind === "card" && picture.alt === headline;
  const heading = html`<mj-text><h1 style="margin:0;font-size:26px;line-height:1.25">${headline}</h1></mj-text>`;
  const image =
    picture &&
    html`<mj-section padding="0"><mj-column>
      <mj-image src="${sourceOf(picture.path)}" alt="${picture.alt}" href="${link}" padding="0" />
    </mj-column></mj-section>`;
  return html`<mjml lang="${piece.language}">
  <mj-head>
    <mj-title>${textOf(lines, "subject")}</mj-title>
    <mj-preview>${textOf(lines, "preheader")}</mj-preview>
    <mj-attributes>
      <mj-all font-family="${FONTS}" />
      <mj-text font-size="16px" line-height="1.6" color="#22262b" />
    </mj-attributes>
    <mj-style inline="inline">a { color: ${brandInkOn(PAGE, frame.colour)}; } h2 { font-size: 19px; }</mj-style>
  </mj-head>
  <mj-body background-color="${PAGE}">
    ${mastheadOf(version, sourceOf(LOGO_PATH), logo)}
    ${image}
    <mj-section background-color="${WHITE}" padding="20px 12px 32px"><mj-column>
      ${isHeaded ? "" : heading}
      <mj-text padding="0 25px">${new Html(markdownToHtml(textOf(lines, "body"), track))}</mj-text>
      <mj-button href="${link}" align="left" background-color="${frame.colour}" color="${inkOn(frame.colour)}" font-size="16px" font-weight="600" inner-padding="13px 28px" border-radius="6px">${textOf(lines, "button")}</mj-button>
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

async function messageOf(version: Version, pictures: Files, logo?: Logo): Promise<Uint8Array> {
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
    html: await emailHtml(version, { logo, sourceOf: (path) => `cid:${contentId(path)}` }),
    headers: {
      "X-Unsent": "1",
      "List-Unsubscribe": `<${frame.unsubscribe.href}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
    attachments: [...pictures].map(([path, content]) => ({
      filename: path,
      content: Buffer.from(content),
      cid: contentId(path),
    })),
  });
  return message as Buffer;
}
