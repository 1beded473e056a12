import type { Attachment, Email } from "postal-mime";
import type { IncomingFile } from "../types.js";
import { splitHistory } from "./history.js";
import { PICTURE_MARK, textOfHtml } from "./html.js";
import { withoutSignature } from "./signature.js";
import type { MailKind } from "./threads.js";

export interface Body {
  /** The sender's own words. */
  words: string;
  /** What else the sender wrote: the lines that were taken for a signature. */
  signature: string;
  whole: string;
  files: IncomingFile[];
}

const LONGEST_TEXT = 200_000;
/** A picture in the text that is smaller than this is an icon; in a signature, a logo. */
const ICON_BYTES = 5_000;
const LOGO_BYTES = 50_000;
const CRYPTOGRAPHIC_SIGNATURE = /^application\/(x-)?(pkcs7|pgp)-signature$/;

export function bodyOf(mail: Email, kind: MailKind): Body {
  const whole = wholeTextOf(mail);
  const { passages, appended } = splitHistory(whole, kind === "first");
  const signed = passages.join("\n\n");
  const unsigned = passages.map(withoutSignature).filter(Boolean).join("\n\n");

  function isSentOnPurpose({ contentId, disposition, content }: Attachment): boolean {
    const mark = `[cid:${contentId?.replace(/^<|>$/g, "")}]`;
    if (disposition === "attachment" || !whole.includes(mark)) return true;
    const size = bytesOf(content).length;
    if (unsigned.includes(mark)) return size >= ICON_BYTES || !tidy(unsigned);
    // A reply brings the pictures of its history along, and we have those.
    return size >= LOGO_BYTES && (signed.includes(mark) || kind === "forward");
  }
  const files = mail.attachments
    .filter((part) => !CRYPTOGRAPHIC_SIGNATURE.test(part.mimeType) && isSentOnPurpose(part))
    .map(({ filename, content }) => ({ name: filename ?? undefined, bytes: bytesOf(content) }));

  // With nothing else to go on, the question is in what was cut: a bare forward, or a reply below.
  const cut = files.length > 0 && kind !== "forward" ? "" : tidy(appended) || tidy(signed);
  const words = tidy(unsigned) || cut;
  return { words, signature: linesMissingFrom(words, tidy(signed)), whole: tidy(whole), files };
}

function linesMissingFrom(part: string, text: string): string {
  const linesOf = (some: string): string[] => some.split("\n").map((line) => line.trim());
  const kept = new Set(linesOf(part));
  return linesOf(text)
    .filter((line) => line && !kept.has(line))
    .join("\n");
}

/** HTML comes first, because it marks quotes and signatures that the plain part does not. */
function wholeTextOf({ html, text = "" }: Email): string {
  const shown = html ? textOfHtml(html) : "";
  return (shown.trim() ? shown : text)
    .slice(0, LONGEST_TEXT)
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[\0\ufeff]/g, "");
}

function tidy(text: string): string {
  const lines = text.replace(PICTURE_MARK, "").split("\n");
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function bytesOf(content: Attachment["content"]): Uint8Array {
  return typeof content === "string" ? Buffer.from(content) : new Uint8Array(content);
}
