/** Reads generated scans of price lists, and counts the prices that come back right, wrong or not at all. */
import { randomInt, randomLcg } from "d3-random";
import { textsIn } from "../../src/files/formats/plain-text.js";
import { readDocument } from "../../src/files/index.js";
import { pdfOf, scanOf } from "../../testing/pdf.js";
import { copyOcrData } from "./ocr-data.js";

const ROWS = 14;
const LINES = {
  English: (price: string) => `A room with breakfast costs $${price} a night.`,
  Simplified: (price: string) => `含早餐的双人房每晚${price}元，儿童免费。`,
  Traditional: (price: string) => `含早餐的雙人房每晚${price}元，兒童免費。`,
};
const SCANS = {
  "200 dpi": {},
  "100 dpi, blurred and askew": { dpi: 100, angle: 1.5, blur: 0.7, quality: 40 },
};

copyOcrData();
const cents = randomInt.source(randomLcg(Number(process.argv[2] ?? 1)))(100, 100_000);
console.log("| Text | Scan | Right | Wrong | Illegible or missing |\n|---|---|---|---|---|");
for (const [language, lineOf] of Object.entries(LINES)) {
  for (const [kind, options] of Object.entries(SCANS)) {
    const prices = Array.from({ length: ROWS }, () => (cents() / 100).toFixed(2));
    const pdf = pdfOf({ scan: await scanOf(prices.map(lineOf), options) });
    const { blocks } = await readDocument(pdf, "scan.pdf");

    const read: string[] =
      textsIn(blocks)
        .join("\n")
        .match(/\d+(?:[.,]\d+)*/g) ?? [];
    const right = prices.filter((price) => read.includes(price)).length;
    const wrong = read.filter((figure) => !prices.includes(figure)).length;
    console.log(
      `| ${language} | ${kind} | ${right} | ${wrong} | ${Math.max(ROWS - right - wrong, 0)} |`,
    );
  }
}
