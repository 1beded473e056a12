/** Left, centre and right each begin a part of their own. */
const SECTION = /&[LCR]/;
/** A font, a size, a colour, or a letter for a style or a field such as the page's number. */
const CODE = /&(?:"[^"]*"|\d+|K[\dA-F+-]{6}|[A-Z])/gi;

export const isPrintMargin = (tag: string): boolean =>
  /^(?:odd|even|first)(?:Header|Footer)$/.test(tag);

/** The texts in a sheet's printed header or footer, without Excel's codes. */
export function printedTexts(margin: string): string[] {
  return margin
    .replaceAll("&&", "＆")
    .split(SECTION)
    .map((section) => section.replace(CODE, "").trim())
    .filter(Boolean);
}
