import { readFile } from "node:fs/promises";
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { type Box, boxOfPoints, type Point } from "../formats/box.js";
import { encryptedFile } from "../problems.js";
import type { Bitmap } from "./types.js";

/** The part of Emscripten's module that the package leaves untyped. */
interface Memory {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

type Write = (pointer: number) => unknown;

const PASSWORD_ERROR = 4;
const SCRATCH_BYTES = 64 * 1024;
const GREY_BITMAP = 1;
const WITH_ANNOTATIONS = 1;
/** A poster is drawn at a lower resolution, so that no page takes more than 25 MB. */
const MOST_PIXELS_A_SIDE = 5000;
/** PDFium gives device positions in whole units, so it is asked for a hundred to a point. */
const PRECISION = 100;
const SPAN = 1000;

/** An open PDF. PDFium's C functions answer through pointers, which the methods here read. */
export class Pdf {
  readonly form: number;
  private readonly scratch: number;

  constructor(
    readonly api: WrappedPdfiumModule,
    readonly document: number,
  ) {
    this.scratch = api.pdfium.wasmExports.malloc(SCRATCH_BYTES);
    this.form = api.PDFiumExt_InitFormFillEnvironment(document, api.PDFiumExt_OpenFormFillInfo());
  }

  get memory(): Memory {
    return this.api.pdfium as unknown as Memory;
  }

  floats(count: number, write: Write): number[] {
    return this.numbers("HEAPF32", count, write);
  }

  doubles(count: number, write: Write): number[] {
    return this.numbers("HEAPF64", count, write);
  }

  integers(count: number, write: Write): number[] {
    return this.numbers("HEAPU32", count, write).map((value) => value | 0);
  }

  text(encoding: "utf8" | "utf16le", write: (pointer: number, room: number) => number): string {
    const length = write(this.scratch, SCRATCH_BYTES);
    if (length > SCRATCH_BYTES) throw new Error("a form field or a link is longer than 64 KB");
    const bytes = this.memory.HEAPU8.subarray(this.scratch, this.scratch + length);
    return Buffer.from(bytes).toString(encoding).replaceAll("\0", "");
  }

  private numbers(heap: "HEAPU32" | "HEAPF32" | "HEAPF64", count: number, write: Write): number[] {
    const start = this.scratch / this.memory[heap].BYTES_PER_ELEMENT;
    for (let at = 0; at < count; at += 1) this.memory[heap][start + at] = 0;
    write(this.scratch);
    // The call may have grown the memory, which replaces its views.
    const values: number[] = [];
    for (let at = 0; at < count; at += 1) values.push(this.memory[heap][start + at] ?? 0);
    return values;
  }
}

/** One page, with positions given from the top left of the page as it is shown. */
export class Page {
  readonly handle: number;
  private toShown: (point: Point) => Point;

  constructor(
    readonly pdf: Pdf,
    readonly number: number,
  ) {
    this.handle = pdf.api.FPDF_LoadPage(pdf.document, number - 1);
    if (!this.handle) throw new Error(`page ${number} cannot be loaded`);
    this.toShown = this.measure();
  }

  get box(): Box {
    const { api } = this.pdf;
    const [right, bottom] = [
      api.FPDF_GetPageWidthF(this.handle),
      api.FPDF_GetPageHeightF(this.handle),
    ];
    return { left: 0, top: 0, right, bottom };
  }

  /** Turns the page clockwise from how it is stored, in quarter turns. */
  turn(quarters: number): void {
    this.pdf.api.FPDFPage_SetRotation(this.handle, quarters % 4);
    this.toShown = this.measure();
  }

  /** The box around points of the PDF's own space. */
  place(...points: Point[]): Box {
    return boxOfPoints(points.map(this.toShown));
  }

  /** Three points fix the mapping, which saves a call into PDFium for every other. */
  private measure(): (point: Point) => Point {
    const { right, bottom } = this.box;
    const [width, height] = [right * PRECISION, bottom * PRECISION];
    const shown = (x: number, y: number) =>
      this.pdf
        .integers(2, (at) =>
          this.pdf.api.FPDF_PageToDevice(this.handle, 0, 0, width, height, 0, x, y, at, at + 4),
        )
        .map((value) => value / PRECISION);
    const [left = 0, top = 0] = shown(0, 0);
    const [[a = 0, b = 0], [c = 0, d = 0]] = [shown(SPAN, 0), shown(0, SPAN)];
    return ([x, y]) => [
      left + ((a - left) * x + (c - left) * y) / SPAN,
      top + ((b - top) * x + (d - top) * y) / SPAN,
    ];
  }

  /** The box that a function writes as one of PDFium's rectangles. */
  rectangle(write: Write): Box {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.pdf.floats(4, write);
    return this.place([left, top], [right, bottom]);
  }

  render(dotsPerInch: number): Bitmap {
    const { api } = this.pdf;
    const { right, bottom } = this.box;
    const scale = Math.min(dotsPerInch / 72, MOST_PIXELS_A_SIDE / Math.max(right, bottom));
    // PDFium pads each row to four bytes.
    const [width, height] = [Math.ceil((right * scale) / 4) * 4, Math.ceil(bottom * scale)];
    const bitmap = api.FPDFBitmap_CreateEx(width, height, GREY_BITMAP, 0, 0);
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
    const across = Math.round(right * scale);
    api.FPDF_RenderPageBitmap(bitmap, this.handle, 0, 0, across, height, 0, WITH_ANNOTATIONS);
    const start = api.FPDFBitmap_GetBuffer(bitmap);
    const pixels = this.pdf.memory.HEAPU8.slice(start, start + width * height);
    api.FPDFBitmap_Destroy(bitmap);
    return { pixels, width, height, scale };
  }

  close(): void {
    this.pdf.api.FPDF_ClosePage(this.handle);
  }
}

/** Each file gets its own instance of PDFium, whose memory goes with it, whatever state it is in. */
export async function openPdf(bytes: Uint8Array, name: string): Promise<Pdf> {
  const wasmBinary = await readFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm")));
  const api = await init({ wasmBinary });
  api.PDFiumExt_Init();
  const start = api.pdfium.wasmExports.malloc(bytes.length);
  (api.pdfium as unknown as Memory).HEAPU8.set(bytes, start);
  const document = api.FPDF_LoadMemDocument(start, bytes.length, "");
  if (document) return new Pdf(api, document);
  if (api.FPDF_GetLastError() === PASSWORD_ERROR) throw encryptedFile(name);
  throw new Error("it has no valid PDF structure");
}
