import { cpSync } from "node:fs";
import { join } from "node:path";
import { OCR_DATA, OCR_LANGUAGES } from "../../src/files/pdf/ocr.js";

/** Each package also holds a legacy model ten times the size, which users need not install. */
export function copyOcrData(): void {
  for (const language of OCR_LANGUAGES) {
    const file = `${language}.traineddata.gz`;
    const source = import.meta.resolve(`@tesseract.js-data/${language}/4.0.0_best_int/${file}`);
    cpSync(new URL(source), join(OCR_DATA, file));
  }
}
