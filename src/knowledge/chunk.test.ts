import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { estimateTokens } from "../text/index.js";
import { chunk } from "./chunk.js";
import { splitText } from "./split-text.js";

const heading = (level, text) => ({ type: "heading", level, text });
const paragraph = (text) => ({ type: "paragraph", text });
const table = (header, ...rows) => ({ type: "table", header, rows });
const chunksOf = (...blocks) => [...chunk("Guide", blocks)];

describe("splitText", () => {
  it("loses nothing and keeps every piece short, whatever the text", () => {
    const bit = fc.constantFrom("word ", "退款", "。", ". ", "，", "\n", "😀", " ", "x".repeat(90));
    const run = fc.tuple(bit, fc.integer({ min: 1, max: 300 })).map(([a, n]) => a.repeat(n));
    const property = fc.property(fc.array(fc.oneof(bit, run), { maxLength: 40 }), (bits) => {
      const text = bits.join("");
      const pieces = [...splitText(text)];
      expect(pieces.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      for (const piece of pieces) {
        expect(estimateTokens(piece)).toBeLessThan(180);
        expect(piece).not.toMatch(/^\s*$|\p{Surrogate}/u);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it.each([
    ["The fee is 3.5 percent of the price, payable on arrival. ", /arrival\.$/],
    ["退款会在三个工作日内原路退回，请留意到账通知！", /！$/],
  ])("ends pieces on sentences: %s", (sentence, ending) => {
    const pieces = [...splitText(sentence.repeat(40))];
    expect(pieces.length).toBeGreaterThan(3);
    for (const piece of pieces) expect(piece).toMatch(ending);
  });
});

describe("chunk", () => {
  it("never crosses a heading, and gives each chunk the headings above it", () => {
    const chunks = chunksOf(
      heading(1, "Guide"),
      heading(2, "Dining"),
      heading(3, "Breakfast"),
      paragraph("From seven."),
      heading(3, "Closed for lunch"),
      heading(2, "Parking"),
      paragraph("Free."),
    );
    expect(chunks.map((one) => [one.heading, one.text])).toEqual([
      ["Dining > Breakfast", "From seven."],
      ["Dining > Closed for lunch", "Closed for lunch"],
      ["Parking", "Free."],
    ]);
  });

  it("repeats a table's header in each chunk, and keeps rows whole", () => {
    const rows = Array.from({ length: 60 }, (_, n) => [`SKU-${1000 + n}`, `$${n}`]);
    const chunks = chunksOf(table(["Code", "Price"], ...rows));
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.flatMap(({ text }) => text.split("\n"))).toEqual(
      rows.map(([code, price]) => `Code: ${code}; Price: ${price}`),
    );
  });

  it("leads each piece of a very wide row with its first cell", () => {
    const chunks = chunksOf(table(["Item", "Notes"], ["Kettle", "It boils fast. ".repeat(200)]));
    expect(chunks.length).toBeGreaterThan(1);
    for (const { text } of chunks) expect(text).toMatch(/^Item: Kettle; /);
  });

  it("makes an entry of each question and answer, in each language of the sheet", () => {
    const header = ["Question ID", "Question", "Answer", "问题", "答案"];
    const chunks = chunksOf(table(header, ["7", "Pets?", "No.", "能带宠物吗？", "不能。"]));
    expect(chunks.map(({ kind, text }) => [kind, text])).toEqual([
      ["faq", "Question: Pets?; Question ID: 7\nAnswer: No."],
      ["faq", "问题：能带宠物吗？; Question ID: 7\n答案：不能。"],
    ]);
  });

  it("keeps a question with no answer, and a table with no rows", () => {
    const chunks = chunksOf(table(["Q", "A"], ["Pets?", ""]), table(["Lone", "header"]));
    expect(chunks.map(({ text }) => text)).toEqual(["Q: Pets?", "Lone; header"]);
  });
});

it("a passage that OCR read says so in its heading", () => {
  const blocks = [
    { type: "heading", level: 1, text: "Fees" },
    { type: "paragraph", text: "Dogs cost $20." },
    { type: "paragraph", text: "Cats cost $10.", ocr: true },
  ];
  expect([...chunk("Guide", blocks)]).toMatchObject([
    { heading: "Fees", text: "Dogs cost $20." },
    { heading: "Fees > (OCR)", text: "Cats cost $10." },
  ]);
});
