import { InputError, TooLargeError } from "../../errors.js";
import { limits } from "../limits.js";
import type { Block, Content, Progress } from "../types.js";
import { layOut } from "./layout.js";
import { textOf } from "./lines.js";
import { openPdf, Page, type Pdf } from "./pdfium.js";
import { linesOfPage, type PageText, readPageText } from "./read-page.js";
import type { Line } from "./types.js";
import { pixelsIn } from "./visibility.js";

const PAGES_A_STEP = 100;
const MARGIN_LINES = 2;
/** In font sizes, and more than lies between paragraphs. */
const MARGIN_GAP = 3;

/** A page once it is read. Only one that waits for OCR still holds its glyphs. */
type ReadPage = PageText & { lines: Line[] };

function onPage<Result>(pdf: Pdf, number: number, use: (page: Page) => Result): Result {
  const page = new Page(pdf, number);
  try {
    return use(page);
  } finally {
    page.close();
  }
}

/** The page without the text that is read already. */
function pictureOf(pdf: Pdf, { number, glyphs }: PageText, turn: number, dpi: number) {
  const bitmap = onPage(pdf, number, (page) => {
    page.turn(turn);
    return page.render(dpi);
  });
  for (const glyph of glyphs) for (const row of pixelsIn(bitmap, glyph)) row.fill(255);
  return bitmap;
}

async function recognise(pdf: Pdf, pages: ReadPage[], onProgress?: Progress): Promise<void> {
  const ocr = new (await import("./ocr.js")).Ocr(onProgress);
  try {
    for (const page of pages) {
      // Text of its own shows which way up a page is.
      const turns = page.glyphs.length > 0 ? [0] : [0, 1, 3, 2];
      const glyphs = await ocr.read(
        turns.map((turn) => (dpi) => pictureOf(pdf, page, page.turn + turn, dpi)),
      );
      page.lines = linesOfPage({ ...page, glyphs: [...page.glyphs, ...glyphs] });
    }
  } finally {
    await ocr.close();
  }
}

function noticesOf(pages: ReadPage[]): string[] {
  const hasOcr = (page: ReadPage) => page.lines.some((line) => line.runs.some((run) => run.ocr));
  const kinds: [string, (page: ReadPage) => boolean][] = [
    ["Pages read by OCR, whose figures and names should be checked", hasOcr],
    ["Pages on which OCR found no legible text", (page) => page.needsOcr && !hasOcr(page)],
    ["Pages with hidden text, which was left out", (page) => page.hasHiddenText],
    [
      "Pages with pictures, in which any text was not read",
      (page) => page.hasLargePicture && !page.needsOcr,
    ],
    [
      "Pages with characters that their font does not name",
      (page) => page.lines.some((line) => textOf(line).includes("\ufffd")),
    ],
  ];
  return kinds.flatMap(([words, applies]) => {
    const numbers = pages.filter(applies).map((page) => page.number);
    return numbers.length > 0 ? [`${words}: ${numbers.join(", ")}.`] : [];
  });
}

/** The first and last lines of a page, where they stand apart from the rest as headers and footers do. */
function marginsOf(lines: Line[]): string[] {
  const downwards = lines.toSorted((a, b) => a.baseline - b.baseline);
  return [downwards, downwards.toReversed()].flatMap((inwards) => {
    const gap = inwards.slice(1, MARGIN_LINES + 1).findIndex((next, at) => {
      const line = inwards[at] ?? next;
      return Math.abs(next.baseline - line.baseline) > line.size * MARGIN_GAP;
    });
    return inwards.slice(0, gap + 1).map(textOf);
  });
}

function checkCount(name: string, count: number, what: string, limit: number): void {
  if (count <= limit) return;
  throw new TooLargeError(
    "file_too_complex",
    `${name} has ${count} ${what}, over the limit of ${limit}.`,
    { fix: "Split it into smaller files." },
  );
}

export async function readPdf(
  bytes: Buffer,
  name: string,
  onProgress?: Progress,
): Promise<Content> {
  const pdf = await openPdf(bytes, name);
  const length = pdf.api.FPDF_GetPageCount(pdf.document);
  checkCount(name, length, "pages", limits.pages);
  const pages = Array.from({ length }, (_, index) => {
    if (index % PAGES_A_STEP === 0) onProgress?.();
    const page = onPage(pdf, index + 1, readPageText);
    return { ...page, lines: linesOfPage(page), glyphs: page.needsOcr ? page.glyphs : [] };
  });
  const scans = pages.filter((page) => page.needsOcr);
  checkCount(name, scans.length, "scanned pages", limits.scannedPages);
  if (scans.length > 0) await recognise(pdf, scans, onProgress);

  const asides = [...new Set(pages.flatMap((page) => page.asides))];
  const blocks: Block[] = layOut(pages.map((page) => page.lines));
  if (asides.length > 0) blocks.push({ type: "paragraph", text: asides.join("\n"), margin: true });
  if (blocks.length === 0 && scans.length > 0) {
    throw new InputError(
      "file_scanned",
      `${name} is scanned, and OCR found no legible text in it.`,
      {
        fix: "Scan it again at 300 dpi, or export it from the original document.",
      },
    );
  }
  const labels = [...new Set(pages.flatMap(({ lines }) => marginsOf(lines)))];
  return { blocks, labels, notices: noticesOf(pages) };
}
