import { beforeAll, describe, expect, it } from "vitest";
import { copyOcrData } from "../../../scripts/files/ocr-data.js";
import { line, patch, pdfOf, rect, scanOf, text } from "../../../testing/pdf.js";
import { textsIn } from "../formats/plain-text.js";
import { readDocument } from "../index.js";

const read = (...pages) => readDocument(pdfOf(...pages), "a.pdf");
const wordsOf = async (page) => textsIn((await read(page)).blocks).join("\n");
const fee = text("Pet fee:", 20, 50);
const field = (entries) => `/Subtype /Widget /T (fee) ${rect(58, 30, 160, 54)} ${entries}`;

describe("a PDF's text", () => {
  it.each([
    ["in white", text("cost 41", 20, 90, 10, "1 g")],
    ["without ink", text("cost 41", 20, 90, 10, "3 Tr")],
    ["off the page", text("cost 41", 600, 90)],
    ["too small to read", text("cost 41", 20, 90, 0.5)],
    ["under a black bar", text("cost 41", 20, 90) + patch(18, 80, 60, 94, 0)],
    ["clipped away", `q 0 0 1 1 re W n ${text("cost 41", 20, 90)} Q`],
  ])("is left out, with a notice, where it is %s", async (_, hidden) => {
    expect(await read({ content: fee + hidden })).toMatchObject({
      blocks: [{ text: "Pet fee:" }],
      notices: ["Pages with hidden text, which was left out: 1."],
    });
  });

  it.each([
    [
      "Pet fee: $50",
      { content: patch(10, 30, 200, 60, 0) + text("Pet fee: $50", 20, 50, 10, "1 g") },
    ],
    [
      "Pet fee: $60",
      { content: fee + text("$50", 58, 50) + patch(57, 40, 90, 54, 1) + text("$60", 58, 50) },
    ],
    [
      "Pet fee: $160",
      { content: text("Pet fee: $150", 20, 50) + patch(69, 40, 74.4, 54, 1) + text("6", 68.9, 50) },
    ],
    ["Pet fee: ~~$50~~ $40", { content: fee + text("$50 $40", 58, 50) + line(58, 47, 75, 47) }],
    ["Pet fee: $50", { content: fee + text("$50", 58, 50) + line(58, 51.5, 75, 51.5) }],
    ["$50 ¹", { content: text("$50", 20, 50) + text("1", 36.7, 46, 7) }],
    ["$19.99", { content: text("$19", 20, 50, 20) + text("99", 53.4, 43, 10) }],
    ["$100 all in", { content: text("$100 all in", 20, 50) + text("$100 all in", 20.3, 50) }],
    ["11", { content: [20, 20.3, 25.6, 25.9].map((x) => text("1", x, 50)).join("") }],
    ["Pet fee:", { content: fee, rotate: 90 }],
    ["Pet fee:", { content: `0 1 -1 0 420 0 cm ${fee}` }],
    ["Pet fee: 50 dollars", { content: fee, annotations: [field("/FT /Tx /V (50 dollars)")] }],
    [
      "Pet fee: $50",
      { content: fee, annotations: [field("/FT /Ch /Ff 131072 /V (a) /Opt [[(a) ($50)]]")] },
    ],
    ["Pet fee:", { content: fee, annotations: [field("/FT /Tx /V (41) /F 2")] }],
    [
      "Pet fee:",
      { content: fee, annotations: [`/Subtype /Text ${rect(300, 9, 309, 19)} /Contents (41)`] },
    ],
    [
      "Pet fee: (https://example.com/pets)",
      {
        content: fee,
        annotations: [
          `/Subtype /Link ${rect(18, 40, 60, 54)} /A << /S /URI /URI (https://example.com/pets) >>`,
        ],
      },
    ],
  ])("reads %s", async (expected, page) => {
    expect(await wordsOf(page)).toBe(expected);
  });

  it("keeps the rows of a table whose rules only divide its columns", async () => {
    const rules =
      [20, 100, 180].map((x) => line(x, 30, x, 90)).join("") +
      [30, 46, 90].map((y) => line(20, y, 180, y)).join("");
    const rows = [
      ["Item", "Price"],
      ["Tea", "$3"],
      ["Cake", "$5"],
    ];
    const cells = rows.flatMap((row, y) =>
      row.map((cell, x) => text(cell, 24 + x * 80, 42 + y * 16)),
    );
    expect((await read({ content: rules + cells.join("") })).blocks).toEqual([
      { type: "table", header: rows[0], rows: rows.slice(1) },
    ]);
  });
});

describe("a scanned page", { timeout: 180_000 }, () => {
  beforeAll(copyOcrData);

  it.each([
    [["Bike rental costs $28 a day.", "Helmets are free of charge."], 0],
    [["The pool opens at 7:30 in the morning.", "Towels cost $4.50 at the desk."], 90],
    [["宠物清洁费为每晚150元。", "退款会在五个工作日内到账。"], 0],
    [["雙人房每晚880元", "請在櫃檯辦理入住手續"], 0],
  ])("is read by OCR, and marked as such: %s", async (lines, angle) => {
    const scan = await scanOf(lines, { angle, dpi: 300 });
    const { blocks, notices } = await read({ content: text("Rental terms.", 20, 50) }, { scan });
    expect(blocks[0]).toEqual({ type: "paragraph", text: "Rental terms." });
    expect(blocks.slice(1).map((block) => block.ocr)).not.toContain(undefined);
    for (const words of lines) expect(textsIn(blocks).join(" ")).toContain(words);
    expect(notices).toEqual([expect.stringMatching(/^Pages read by OCR.*: 2\.$/)]);
  });

  it("is read though it has a stamp in text", async () => {
    const scan = await scanOf(["Bike rental costs $28 a day."]);
    const words = await wordsOf({ scan, content: text("Scanned on Monday", 20, 400) });
    expect(words).toBe("Bike rental costs $28 a day.\nScanned on Monday");
  });

  it("keeps the scanner's own reading, marked as OCR", async () => {
    const scan = await scanOf(["Bike rental costs $28 a day."]);
    const { blocks } = await read({ scan, content: text("Bike rental", 36, 45, 11, "3 Tr") });
    expect(blocks).toEqual([{ type: "paragraph", text: "Bike rental", ocr: true }]);
  });

  it("is refused when nothing on it is legible", async () => {
    const scan = await scanOf(["Bike rental costs $28 a day."], { blur: 12 });
    await expect(read({ scan })).rejects.toMatchObject({ code: "file_scanned" });
  });

  it("is refused, before any OCR, among more than 100", async () => {
    const pages = Array(101).fill({ content: patch(20, 20, 90, 90, 0) });
    await expect(read(...pages)).rejects.toThrow(/101 scanned pages, over the limit of 100/);
  });
});
