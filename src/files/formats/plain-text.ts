import type { Block } from "../types.js";

const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const RAISED = /[⁰¹²³⁴-⁹]+/g;
const PRICE_WITH_RAISED_PAIR = /(?<=\p{Sc} ?\d[\d,]{0,12})[⁰¹²³⁴-⁹]{2}(?![⁰¹²³⁴-⁹]|,[⁰¹²³⁴-⁹])/gu;
const DIGIT_MEETS_RAISED = /(?<=\d)(?=[⁰¹²³⁴-⁹¼-¾])|(?<=[⁰¹²³⁴-⁹])(?=\d)/g;
const NOTE_NUMBER = /^[⁰¹²³⁴-⁹]+|(?<=^[[(]?)\d+(?=[.)\]] )/gm;

const lowered = (text: string) => text.replace(RAISED, (digits) => digits.normalize("NFKC"));

/** Superscript as plain text can hold it. Raised decimals, as in 19 and ".99", need no mark. */
export function raised(text: string): string {
  if (/^[.,]\d+$/.test(text)) return text;
  return text.replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
}

/** Without a mark, a price that was struck out would read as the price. */
export function struck(text: string): string {
  return text.replace(/\S(?:.*\S)?/g, "~~$&~~");
}

/** A reply may give only a link that stands in a passage, so addresses stay in the text. */
export function addressAfter(label: string, href: string, baseUrl?: string): string {
  if (!label || href.startsWith("#") || !URL.canParse(href, baseUrl)) return "";
  const url = new URL(href, baseUrl);
  if (!/^(https?|mailto|tel):$/.test(url.protocol)) return "";
  const address = url.host ? url.href : url.pathname;
  const shown = [href, address.replace(/^https?:\/\/|\/$/g, "")].some((a) => label.includes(a));
  return shown ? "" : ` (${URL.canParse(href) && url.host ? href : address})`;
}

export function textsIn(blocks: Block[]): string[] {
  return blocks.flatMap((block) =>
    block.type === "table" ? [block.header, ...block.rows].flat() : block.text,
  );
}

export function mapText(blocks: Block[], change: (text: string) => string): Block[] {
  return blocks.map((block) =>
    block.type === "table"
      ? { ...block, header: block.header.map(change), rows: block.rows.map((r) => r.map(change)) }
      : { ...block, text: change(block.text) },
  );
}

/**
 * Search and the checks on a reply fold "$50¹" into "$501", so a raised digit never touches a figure.
 * Two of them after a price are its cents, unless the document has a note of that number.
 */
export function keepFiguresApart(blocks: Block[]): Block[] {
  const whole = textsIn(blocks).join("\n");
  if (whole.search(DIGIT_MEETS_RAISED) === -1) return blocks;
  const notes = new Set([...whole.matchAll(NOTE_NUMBER)].map(([number]) => lowered(number)));
  const asCents = (pair: string) => (notes.has(lowered(pair)) ? pair : `.${lowered(pair)}`);
  return mapText(blocks, (text) =>
    text.replace(PRICE_WITH_RAISED_PAIR, asCents).replace(DIGIT_MEETS_RAISED, " "),
  );
}
