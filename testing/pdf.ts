import { fileURLToPath } from "node:url";
import sharp from "sharp";

export interface PdfPage {
  /** Operators, such as those that `text` and `line` give. */
  content?: string;
  /** A JPEG in shades of grey that fills the page. */
  scan?: { jpeg: Buffer; width: number; height: number };
  /** The entries of each annotation's dictionary. */
  annotations?: string[];
  rotate?: number;
}

const [WIDTH, HEIGHT] = [420, 420];
const FONT = new URL(
  "../fonts/NotoSansHans-Regular.otf",
  import.meta.resolve("@embedpdf/fonts-sc"),
);

/** Helvetica at a point measured from the top left. `state` holds operators such as `1 g`. */
export function text(words: string, x: number, y: number, size = 10, state = ""): string {
  const escaped = words.replace(/[()\\]/g, "\\$&");
  return `q BT /Plain ${size} Tf ${state} ${x} ${HEIGHT - y} Td (${escaped}) Tj ET Q\n`;
}

export function line(left: number, top: number, right: number, bottom: number): string {
  return `0.5 w ${left} ${HEIGHT - top} m ${right} ${HEIGHT - bottom} l S\n`;
}

export function patch(left: number, top: number, right: number, bottom: number, grey: number) {
  return `q ${grey} g ${left} ${HEIGHT - bottom} ${right - left} ${bottom - top} re f Q\n`;
}

export const rect = (left: number, top: number, right: number, bottom: number) =>
  `/Rect [${left} ${HEIGHT - bottom} ${right} ${HEIGHT - top}]`;

/** A picture of lines of 11-point text, as a scanner would make it. */
export async function scanOf(
  lines: string[],
  { dpi = 200, angle = 0, blur = 0.3, quality = 80 } = {},
) {
  const side = Math.round((WIDTH / 72) * dpi);
  const font = { font: "Noto Sans S Chinese 11", fontfile: fileURLToPath(FONT) };
  const ink = await sharp({
    text: { text: lines.join("\n"), ...font, dpi, rgba: true, spacing: 4 },
  })
    .png()
    .toBuffer();
  const page = await sharp({
    create: { width: side, height: side, channels: 3, background: "white" },
  })
    .composite([{ input: ink, left: dpi / 2, top: dpi / 2 }])
    .png()
    .toBuffer();
  const { data, info } = await sharp(page)
    .rotate(angle, { background: "white" })
    .blur(blur)
    .toColourspace("b-w")
    .jpeg({ quality })
    .toBuffer({ resolveWithObject: true });
  return { jpeg: data, width: info.width, height: info.height };
}

export function pdfOf(...pages: PdfPage[]): Buffer {
  const objects = ["", ""];
  const add = (object: string) => `${objects.push(object)} 0 R`;
  const stream = (entries: string, data: string) =>
    add(`<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`);
  const font = (name: string) =>
    add(`<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`);
  const fonts = `/Font << /Plain ${font("Helvetica")} /Bold ${font("Helvetica-Bold")} >>`;
  const fields: string[] = [];
  const kids = pages.map(({ content = "", scan, annotations = [], rotate = 0 }) => {
    const kind = "/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode";
    const image =
      scan &&
      stream(`${kind} /Width ${scan.width} /Height ${scan.height}`, scan.jpeg.toString("latin1"));
    const drawn = image ? `q ${WIDTH} 0 0 ${HEIGHT} 0 0 cm /Scan Do Q\n${content}` : content;
    const added = annotations.map((entries) => add(`<< /Type /Annot ${entries} >>`));
    fields.push(...added.filter((_, at) => annotations[at]?.includes("/Widget")));
    return add(`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${WIDTH} ${HEIGHT}] /Rotate ${rotate}
      /Resources << ${fonts} ${image ? `/XObject << /Scan ${image} >>` : ""} >>
      /Annots [${added.join(" ")}] /Contents ${stream("", drawn)} >>`);
  });
  objects[0] = `<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [${fields.join(" ")}] >> >>`;
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(" ")}] >>`;
  // Readers rebuild the table of offsets that this leaves out.
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, "latin1");
}
