/** Reads generated scans of price lists, and counts the right prices and the figures that are not there. */
import { randomInt, randomLcg } from "d3-random";
import { textsIn } from "../../src/files/formats/plain-text.js";
import { readDocument } from "../../src/files/index.js";
import { pdfOf, scanOf } from "../../testing/pdf.js";
import { copyOcrData } from "./ocr-data.js";

const ROWS = 14;
/** # stands for the price. */
const SENTENCES = {
  English: [
    "A room with breakfast costs $# a night.",
    "Parking is $# a day.",
    "We charge $# for a late check-out.",
  ],
  Simplified: [
    "含早餐的双人房每晚#元，儿童免费。",
    "停车费每天#元。",
    "延迟退房需要另付#元，请提前告知。",
  ],
  Traditional: [
    "含早餐的雙人房每晚#元，兒童免費。",
    "停車費每天#元。",
    "延遲退房需要另付#元，請提前告知。",
  ],
};
const SCANS = {
  "200 dpi": {},
  "100 dpi, blurred and askew": { dpi: 100, angle: 1.5, blur: 0.7, quality: 40 },
};

copyOcrData();
const cents = randomInt.source(randomLcg(0.42))(100, 100_000);
console.log("| Text | Scan | Prices right | Wrong figures |\n|---|---|---|---|");
for (const [language, sentences] of Object.entries(SENTENCES)) {
  for (const [kind, options] of Object.entries(SCANS)) {
    const prices = Array.from({ length: ROWS }, () => (cents() / 100).toFixed(2));
    const lines = prices.map(
      (price, at) => sentences[at % sentences.length]?.replace("#", price) ?? "",
    );
    const pdf = pdfOf({ scan: await scanOf(lines, options) });
    const { blocks } = await readDocument(pdf, "scan.pdf");

    const read: string[] =
      textsIn(blocks)
        .join("\n")
        .match(/\d+(?:[.,]\d+)*/g) ?? [];
    const right = prices.filter((price) => read.includes(price)).length;
    const wrong = read.filter((figure) => !prices.includes(figure)).length;
    console.log(`| ${language} | ${kind} | ${right} of ${ROWS} | ${wrong} |`);
  }
}
