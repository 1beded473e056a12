import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { collect, fileOf, fixture } from "../../../testing/files.js";
import { workbookOf } from "../../../testing/workbook.js";
import { readTable, writeCsv } from "../index.js";
import { openCsv } from "./csv.js";

const reviews = {
  columns: { text: ["review text", "review", "评论", "attributes.body"], stars: ["stars", "评分"] },
  required: ["text"],
};
const rowsOf = (name, content) => collect(readTable(fileOf(name, content), reviews));
const valuesOf = async (name, content) => (await rowsOf(name, content)).map((row) => row.values);

describe("readTable", () => {
  const clean = 'review,stars\n"房间很安静, thanks",5\n"早餐一般\n下次再说",3\n';
  const expected = [
    { text: "房间很安静, thanks", stars: "5" },
    { text: "早餐一般\n下次再说", stars: "3" },
  ];
  const records = expected.map(({ text, stars }) => ({ review: text, stars: Number(stars) }));
  const semicolons = 'Review_Text;Stars (1-5)\n房间很安静, thanks;5\n"早餐一般\n下次再说";3';

  it.each([
    ["clean.csv", clean],
    ["semicolons.csv", semicolons],
    ["declared.csv", `sep=;\r\n${semicolons}`],
    ["tabs.tsv", semicolons.replaceAll(";", "\t")],
    ["titled.csv", `Review\n# made 1 May, by "Li\n\n${clean},\n\n# end\nreview,stars\n`],
    ["traditional.csv", clean.replace("review,stars", " 評論 ,評分")],
    ["old-mac.csv", clean.replaceAll("\n", "\r")],
    ["gb18030.csv", iconv.encode(clean, "gb18030")],
    ["play.csv", iconv.encode(clean.replaceAll("\n", "\r\n"), "utf-16le", { addBOM: true })],
    ["bom.csv", `\ufeff${clean}`],
    ["list.json", JSON.stringify(records, null, 2)],
    ["wrapped.json", JSON.stringify({ page: { next: 2 }, tags: ["a"], reviews: records })],
    ["lines.jsonl", records.map((record) => JSON.stringify(record)).join("\r\n\r\n")],
    ["book.xlsx", workbookOf([["Export"], ["review", "stars"], ...expected.map(Object.values)])],
  ])("reads %s like a clean file", async (name, content) => {
    expect(await valuesOf(name, content)).toEqual(expected);
  });

  it("numbers rows by the line on which they start", async () => {
    const lines = async (...file) => (await rowsOf(...file)).map((row) => row.line);
    expect(await lines("a.csv", 'Title\r\n\r\nreview,stars\r\n"a\r\nb",1\r\n\r\nc,2')).toEqual([
      4, 7,
    ]);
    expect(await lines("a.json", JSON.stringify(records, null, 2))).toEqual([2, 6]);
  });

  it("keeps short rows and harmless quotes, and marks the rows that it cannot trust", async () => {
    const csv =
      'review,stars\nshort\na 55" TV,4\n"Wow" I said,5\ngood, but loud,3\n"open,1\nsay "hi,2\nlast,5';
    const rows = await rowsOf("a.csv", csv);
    expect(rows.map((row) => (row.error ? row.line : row.values.text))).toEqual([
      "short",
      'a 55" TV',
      '"Wow" I said',
      5,
      6,
      "last",
    ]);
  });

  it("marks total rows, and skips rules", async () => {
    const rows = await rowsOf(
      "a.csv",
      "review,stars\n--,--\nTotal mess,1\nTotal: account,1\n合计,1",
    );
    expect(rows.map((row) => row.total)).toEqual([undefined, true, true]);
  });

  it("leaves the commas in a file of one column", async () => {
    expect(await valuesOf("a.csv", "review\nGood, but loud\n1,200 a night")).toEqual([
      { text: "Good, but loud" },
      { text: "1,200 a night" },
    ]);
  });

  it.each([
    ["gbk", 5],
    ["big5", 5],
    ["gbk", 400],
    ["big5", 400],
  ])("never garbles %s that comes after %i long rows of English", async (encoding, rows) => {
    const csv = `review,stars\n${`${"fine ".repeat(200)},4\n`.repeat(rows)}早餐很好吃，地方也大,5`;
    await expect(rowsOf("a.csv", iconv.encode(csv, encoding))).rejects.toThrow(/--encoding/);
    expect((await rowsOf("a.csv", csv)).at(-1).values.text).toBe("早餐很好吃，地方也大");
  });

  it("names nested fields by their path, and goes on after a bad line", async () => {
    const lines = '{"stars":1,"reply":{"review":"ours"}}\n{oops\n{"attributes":{"body":"Hi"}}';
    expect(await rowsOf("a.jsonl", lines)).toEqual([
      expect.objectContaining({ values: { stars: "1" } }),
      expect.objectContaining({ line: 2, error: expect.stringContaining("not valid JSON") }),
      expect.objectContaining({ values: { text: "Hi" } }),
    ]);
  });

  it("gives a sheet's unrounded numbers and ISO dates", async () => {
    const options = { columns: { price: ["price"] }, required: ["price"] };
    const rows = await collect(readTable(fixture("rates.xlsx"), options));
    expect(rows).toHaveLength(2);
    expect(rows[0]).toMatchObject({
      sheet: "Rates",
      line: 4,
      cells: { From: "2027-03-01", Price: "1280.5", Discount: "0.125", "Check-in": "15:00:00" },
    });
  });

  it("reads a workbook whose text does not fit in memory", async () => {
    const texts = Array.from({ length: 3000 }, (_, n) => `第${n}条 ${"x".repeat(1000)}`);
    const values = await valuesOf("a.xlsx", workbookOf(["review", ...texts].map((text) => [text])));
    expect(values.map(({ text }) => text)).toEqual(texts);
  });

  it.each([
    ["a.csv", "Export\nguest,remark\nLi,ok", /no column for text.*"guest", "remark".*"评论"/],
    ["a.json", '[{"remark":"ok"}]', /no column for text.*"remark"/],
    ["a.json", '[{"review":"ok"},\n{"rev', /line 2: not valid JSON/],
    ["a.csv", 'review,stars\nok,1\n"never closed,2', /line 3: a quote is never closed/],
    ["a.csv", `review,stars\n${"x".repeat(1_100_000)}`, /line 2: the row is longer/],
    ["a.csv", "\n\n", /is empty/],
    ["a.xlsx", "review", /corrupt/],
    ["a.xls", "review", /unsupported.*\.xlsx/],
  ])("names what is wrong with %s (%#)", async (name, content, message) => {
    await expect(rowsOf(name, content)).rejects.toThrow(message);
  });
});

describe("CSV", () => {
  const parsed = async (chunks) =>
    (await collect((await openCsv(chunks, "a")).rows)).map((row) => row.cells);

  it("reads back any table, whatever its delimiter and line ends", async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(..."a中 ,;|\t\n\"'") })
      .map((text) => `x${text}`.trim());
    const body = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
    const property = fc.asyncProperty(
      body,
      fc.constantFrom(..."\t;,|"),
      fc.constantFrom("\n", "\r\n"),
      async (rows, delimiter, end) => {
        const all = [["a", "b", "c"], ...rows];
        const quote = (text) => `"${text.replaceAll('"', '""')}"`;
        const csv = all.map((row) => row.map(quote).join(delimiter)).join(end);
        expect(await parsed([...csv])).toEqual(all);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("writes text that no spreadsheet runs, and numbers as numbers", async () => {
    const rows = [
      ["=1+1", -5],
      [" @SUM(A1)", null],
      ['好;"=x"', 0.5],
    ];
    expect((await collect(writeCsv(["text", "n"], rows))).join("")).toBe(
      `\ufeff"text","n"\r\n"'=1+1",-5\r\n"'@SUM(A1)",\r\n"好;""=x""",0.5\r\n`,
    );
  });
});
