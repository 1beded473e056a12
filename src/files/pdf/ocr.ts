import { fileURLToPath } from "node:url";
import Tesseract from "tesseract.js";
import type { Progress } from "../types.js";
import { medianOf } from "./runs.js";
import type { Bitmap, Glyph } from "./types.js";

export const OCR_LANGUAGES = ["eng", "chi_sim", "chi_tra"];
/** The build copies Tesseract's language data here, so that nothing is fetched at run time. */
export const OCR_DATA = fileURLToPath(new URL("../../../dist/files/ocr-data", import.meta.url));

// Tesseract's confidence runs from 0 to 100.
/** A figure that it is less sure of is given only if a second reading agrees. */
const SURE_OF_A_FIGURE = 85;
const SURE_OF_A_LINE = 45;
/** Below this, the page may have been scanned on its side or upside down. */
const SURE_OF_A_PAGE = 60;
/** Below this, the Chinese may be in the other script. */
const SURE_OF_THE_SCRIPT = 90;
const DPI = { first: 300, second: 200 };
const ILLEGIBLE = "[illegible]";
const HAN = /\p{Script=Han}/u;

/** Renders the page, one way up. */
type Picture = (dotsPerInch: number) => Bitmap;

interface Reading {
  picture: Picture;
  languages: string;
  lines: Tesseract.Line[];
  /** Pixels to a point. */
  scale: number;
  confidence: number;
}

const figuresIn = (text: string): string[] => text.match(/\d+(?:[.,:]\d+)*/g) ?? [];
const isDoubtful = (word: Tesseract.Word) =>
  /\d/.test(word.text) && word.confidence < SURE_OF_A_FIGURE;
const wordsOf = ({ lines }: Reading) => lines.flatMap((line) => line.words);

function mayBeTraditional(reading: Reading): boolean {
  const chinese = wordsOf(reading).filter(({ text }) => HAN.test(text));
  const sure = chinese.filter(({ confidence }) => confidence >= SURE_OF_THE_SCRIPT);
  return sure.length < chinese.length * 0.9;
}

/** The words of a line, with a mark in the place of what cannot be trusted. */
function legibleWords(line: Tesseract.Line, scale: number, second: Reading | undefined) {
  if (line.confidence < SURE_OF_A_LINE) return [{ text: ILLEGIBLE, bbox: line.bbox }];
  const middle = ((line.bbox.y0 + line.bbox.y1) / 2 / scale) * (second?.scale ?? 1);
  const again = second?.lines.filter(({ bbox }) => bbox.y0 < middle && middle < bbox.y1) ?? [];
  const confirmed = again.flatMap(({ text }) => figuresIn(text));
  const isTrusted = (word: Tesseract.Word) =>
    !isDoubtful(word) || figuresIn(word.text).every((figure) => confirmed.includes(figure));
  // A table's rule is read as a bar.
  return line.words
    .filter(({ text }) => text !== "|")
    .map((word) => (isTrusted(word) ? word : { ...word, text: ILLEGIBLE }));
}

function glyphsOf({ lines, scale }: Reading, second: Reading | undefined): Glyph[] {
  if (lines.every((line) => line.confidence < SURE_OF_A_LINE)) return [];
  const usual = medianOf(lines.map((line) => line.rowAttributes.rowHeight));
  return lines.flatMap((line) => {
    // Measured heights waver from line to line, and each height would start a paragraph.
    const { rowHeight } = line.rowAttributes;
    const size = (rowHeight > usual * 1.4 ? rowHeight : usual) / scale;
    const baseline = (line.baseline.y0 + line.baseline.y1) / 2 / scale;
    return legibleWords(line, scale, second).map(
      ({ text, bbox }): Glyph => ({
        text,
        left: bbox.x0 / scale,
        right: bbox.x1 / scale,
        top: baseline - size * 0.8,
        bottom: baseline + size * 0.2,
        baseline,
        size,
        space: "typed",
        ocr: true,
      }),
    );
  });
}

function startTesseract(languages: string): Promise<Tesseract.Worker> {
  const options = { langPath: OCR_DATA, cacheMethod: "none" };
  // Tesseract would print its complaints about models for vertical text, which we do not ship.
  const settings = "debug_file /dev/null";
  return Tesseract.createWorker(languages, Tesseract.OEM.LSTM_ONLY, options, settings);
}

/** Tesseract, in threads of its own that start when they are first needed. */
export class Ocr {
  private readonly workers = new Map<string, Tesseract.Worker>();

  constructor(private readonly onProgress?: Progress) {}

  /** Reads a page from the first of its pictures, one for each way up, that is legible. */
  async read(pictures: Picture[]): Promise<Glyph[]> {
    const readings: Reading[] = [];
    const best = () => readings.toSorted((a, b) => b.confidence - a.confidence)[0];
    for (const picture of pictures) {
      const reading = await this.recognise(picture, "eng+chi_sim");
      readings.push(reading);
      // Loaded together, the two Chinese models would write one script's text in the other.
      if (mayBeTraditional(reading)) readings.push(await this.recognise(picture, "chi_tra+eng"));
      if ((best()?.confidence ?? 0) >= SURE_OF_A_PAGE || reading.lines.length === 0) break;
    }
    const reading = best();
    if (!reading) return [];
    const second = wordsOf(reading).some(isDoubtful)
      ? await this.recognise(reading.picture, reading.languages, DPI.second)
      : undefined;
    return glyphsOf(reading, second);
  }

  async close(): Promise<void> {
    for (const worker of this.workers.values()) await worker.terminate();
  }

  private async recognise(picture: Picture, languages: string, dpi = DPI.first): Promise<Reading> {
    this.onProgress?.();
    const bitmap = picture(dpi);
    const worker = this.workers.get(languages) ?? (await startTesseract(languages));
    this.workers.set(languages, worker);
    await worker.setParameters({
      tessedit_pageseg_mode: Tesseract.PSM.AUTO,
      // Chinese lines up in columns too, and would be read downwards.
      textord_tabfind_vertical_text: "0",
      user_defined_dpi: String(Math.round(bitmap.scale * 72)),
    });
    const header = Buffer.from(`P5 ${bitmap.width} ${bitmap.height} 255\n`);
    const image = Buffer.concat([header, bitmap.pixels]);
    const { data } = await worker.recognize(image, { rotateAuto: true }, { blocks: true });
    const paragraphs = (data.blocks ?? []).flatMap((block) => block.paragraphs);
    const lines = paragraphs
      .flatMap((paragraph) => paragraph.lines)
      .filter((line) => line.text.trim());
    return { picture, languages, lines, scale: bitmap.scale, confidence: data.confidence };
  }
}
