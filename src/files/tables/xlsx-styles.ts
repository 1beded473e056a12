import type { Archive } from "../archive.js";
import { builtInPattern } from "./xlsx-numbers.js";
import { type Attributes, isTrue, readXml } from "./xml.js";

interface Font {
  bold?: boolean;
  struck?: boolean;
  raised?: boolean;
  white?: boolean;
}

export interface CellStyle extends Font {
  pattern: string;
  filled?: boolean;
  /** The sign that we chose for a currency format that leaves it to the viewer's locale. */
  assumedSign?: string;
  /** The text is centred across the empty cells beside it, which looks like a merge. */
  centredAcross?: boolean;
}

/** What a conditional format lays over a cell's style. Colours can only be compared. */
export interface Overlay extends Font {
  ink?: string;
  fill?: string;
  /** Its number format shows nothing. */
  blank?: boolean;
}

const GB2312_CHARSET = "134";

const isWhite = ({ rgb = "", theme, tint, indexed }: Attributes) =>
  /ffffff$/i.test(rgb) || (theme === "0" && !Number(tint)) || indexed === "9" || indexed === "1";

function describeFont(font: Font, tag: string, attributes: Attributes): void {
  if (tag === "b") font.bold = isTrue(attributes.val ?? "1");
  if (tag === "strike") font.struck = isTrue(attributes.val ?? "1");
  if (tag === "vertAlign") font.raised = attributes.val === "superscript";
  if (tag === "color") font.white = isWhite(attributes);
}

function colourOf(attributes: Attributes): string {
  const { rgb, theme, tint, indexed } = attributes;
  return isWhite(attributes) ? "white" : [rgb?.slice(-6), theme, tint, indexed].join();
}

export function describeOverlay(overlay: Overlay, tag: string, attributes: Attributes): void {
  // A border has a colour too, and comes after the font.
  if (tag === "border") overlay.ink ??= "";
  if (tag === "color" && overlay.ink !== undefined) return;
  describeFont(overlay, tag, attributes);
  if (tag === "color") overlay.ink = colourOf(attributes);
  if (tag === "bgColor") overlay.fill = colourOf(attributes);
  if (tag === "numFmt") overlay.blank = /^(?:;|"")+$/.test(attributes.formatCode ?? "");
}

/** The styles of cells and the overlays of conditional formats, by the indexes that name them. */
export async function readCellStyles(
  archive: Archive,
  part: string,
): Promise<{ styles: CellStyle[]; overlays: Overlay[] }> {
  const patterns = new Map<number, string>();
  const fonts: Font[] = [];
  const fills: boolean[] = [];
  const styles: CellStyle[] = [];
  const overlays: Overlay[] = [];
  let sign = "$";
  let list = "";

  function styleOf({ numFmtId = "0", fontId = "0", fillId = "0" }: Attributes): CellStyle {
    const pattern = patterns.get(Number(numFmtId)) ?? builtInPattern(Number(numFmtId));
    return {
      ...fonts[Number(fontId)],
      filled: fills[Number(fillId)],
      pattern: pattern.replace("¤", () => sign),
      ...(pattern.includes("¤") && { assumedSign: sign }),
    };
  }

  /** What each list of the part does with a tag inside it. */
  const readers: Record<string, (tag: string, attributes: Attributes) => void> = {
    numFmts: (_, { numFmtId, formatCode = "General" }) =>
      patterns.set(Number(numFmtId), formatCode),
    fonts(tag, attributes) {
      if (tag === "font") fonts.push({});
      describeFont(fonts.at(-1) ?? {}, tag, attributes);
      // The first font is the default, which tells the locale that the workbook was made in.
      if (fonts.length === 1 && tag === "charset" && attributes.val === GB2312_CHARSET) sign = "¥";
    },
    fills(tag, { patternType = "none" }) {
      if (tag === "patternFill") fills.push(patternType !== "none");
      if (tag === "gradientFill") fills.push(true);
    },
    dxfs(tag, attributes) {
      if (tag === "dxf") overlays.push({});
      describeOverlay(overlays.at(-1) ?? {}, tag, attributes);
    },
    cellXfs(tag, attributes) {
      if (tag === "xf") styles.push(styleOf(attributes));
      const style = styles.at(-1);
      if (style && attributes.horizontal === "centerContinuous") style.centredAcross = true;
    },
  };

  await readXml(archive, part, {
    open(tag, attributes) {
      if (Object.hasOwn(readers, tag)) list = tag;
      else readers[list]?.(tag, attributes);
    },
    close(tag) {
      if (tag === list) list = "";
    },
  });
  return { styles, overlays };
}
