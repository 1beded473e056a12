import { describe, expect, it } from "vitest";
import { collect, fileOf } from "../../../testing/files.js";
import { sheetCell as cell, docxOf, pptxOf, slide, word, xlsxOf } from "../../../testing/office.js";
import { textsIn } from "../formats/plain-text.js";
import { readTable } from "../index.js";
import { parseDocument } from "../parse-document.js";

const read = (format, bytes) => parseDocument({ bytes, name: "file", format });
const heading = (text) => ({ type: "heading", level: 1, text });
const paragraph = (text) => ({ type: "paragraph", text });
const table = (header, ...rows) => ({ type: "table", header, rows });

describe("DOCX", () => {
  const line = (text, properties?) => word.paragraph(word.run(text), properties);
  const linesOf = async (body, parts?) =>
    textsIn((await read("docx", docxOf(body, parts))).blocks)
      .join("\n")
      .split("\n");
  const level = (depth, format, label) =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${label}"/></w:lvl>`;
  const numbering = `
    <w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "%1(%2)")}</w:abstractNum>
    <w:abstractNum w:abstractNumId="1">${level(0, "chineseCounting", "第%1条")}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/>
      <w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>
    <w:num w:numId="3"><w:abstractNumId w:val="1"/></w:num>`;
  const item = (list, depth = 0) =>
    line("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);

  it.each([
    [
      "go on after a paragraph",
      [item(1), item(1), line("Note"), item(1)],
      ["1. x", "2. x", "Note", "3. x"],
    ],
    ["start again where told", [item(1), item(2), item(2)], ["1. x", "7. x", "8. x"]],
    [
      "have levels",
      [item(1), item(1, 1), item(1, 1), item(1), item(1, 1)],
      ["1. x", "  1(a) x", "  1(b) x", "2. x", "  2(a) x"],
    ],
    ["are in Chinese", [item(3), item(3)], ["第一条 x", "第二条 x"]],
    ["are switched off", [item(0)], ["x"]],
  ])("numbers lists that %s", async (_, body, lines) => {
    expect(await linesOf(body.join(""), { numbering })).toEqual(lines);
  });

  it("keeps a footnote's number apart from the price, and reads the note", async () => {
    const body = word.paragraph(`${word.run("$50")}<w:r><w:footnoteReference w:id="4"/></w:r>`);
    const note = word.paragraph(word.run("Per stay.") + word.run(" Cost: 41", "<w:vanish/>"));
    const footnotes = `<w:footnote w:id="4">${note}</w:footnote>`;
    expect(await linesOf(body, { footnotes })).toEqual(["$50 ¹", "1. Per stay."]);
  });

  it("reads tracked changes as accepted, and white text on a dark ground", async () => {
    const changed = `<w:del><w:r><w:delText>$40</w:delText></w:r></w:del><w:moveFrom>${word.run("$45")}</w:moveFrom>
      <w:ins>${word.run("$50")}</w:ins><w:moveTo>${word.run(" each")}</w:moveTo>`;
    const white = word.paragraph(
      word.run("Sale", '<w:color w:val="FFFFFF"/>'),
      '<w:shd w:fill="000080"/>',
    );
    expect(await linesOf(word.paragraph(changed) + white)).toEqual(["$50 each", "Sale"]);
  });

  it("reads the headers and footers that are in use, without page numbers", async () => {
    const section = `<w:sectPr><w:headerReference w:type="default" r:id="header1"/>
      <w:headerReference w:type="first" r:id="header2"/><w:footerReference w:type="default" r:id="footer1"/></w:sectPr>`;
    const number = word.paragraph(
      `${word.run("Page ")}<w:fldSimple w:instr="PAGE">${word.run("1")}</w:fldSimple>`,
    );
    const parts = {
      header1: line("Valid until May"),
      header2: line("Draft"),
      footer1: line("Call 555 0100") + number,
    };
    expect(
      await read("docx", docxOf(line("Rates", '<w:outlineLvl w:val="0"/>') + section, parts)),
    ).toMatchObject({
      title: "Rates",
      blocks: [paragraph("Valid until May"), paragraph("Call 555 0100"), heading("Rates")],
    });
  });
});

describe("XLSX", () => {
  const row = (...cells) =>
    `<row>${cells.map((one) => (String(one).startsWith("<c") ? one : cell(one))).join("")}</row>`;
  const header = row("Room", "Low", "High");

  it.each([
    [cell(1280.5, "currency"), "$1,280.50"],
    [cell(1280.5, "accounting"), "$1,280.50"],
    [cell(12, "euros"), "12.00 €"],
    [cell(80, "struck"), "~~80~~"],
    [cell(80, "whiteOnBlue"), "80"],
    [cell("cost", "blanked"), ""],
    [
      '<c t="str"><f>HYPERLINK("https://example.com/a","Book")</f><v>Book</v></c>',
      "Book (https://example.com/a)",
    ],
  ])("reads %s as %s", async (xml, shown) => {
    const { blocks } = await read("xlsx", xlsxOf(header + row("Twin", xml, 9)));
    expect(blocks).toEqual([table(["Room", "Low", "High"], ["Twin", shown, "9"])]);
  });

  it("says which sign it gave a currency format that has none, and what was never calculated", async () => {
    const sheet = header + row("Twin", cell(5, "currency"), "<c><f>B2*2</f></c>");
    const { blocks, notices } = await read("xlsx", xlsxOf(sheet, '<charset val="134"/>'));
    expect(blocks[0].rows).toEqual([["Twin", "¥5.00", ""]]);
    expect(notices).toEqual([
      expect.stringContaining("never calculated"),
      expect.stringContaining("read as ¥"),
    ]);
  });

  it("reads links, a header of merges, and a merge that starts in a hidden row", async () => {
    const sheet = `${row("Room", "Price", "")}${row("", "low", "high")}
      ${row("Twin", 1, 2).replace("<row", '<row hidden="1"')}${row("", 3, 4)}${row("Book", 5, 6)}
      <mergeCell ref="A1:A2"/><mergeCell ref="B1:C1"/><mergeCell ref="A3:A4"/><hyperlink ref="A5" r:id="link"/>`;
    expect((await read("xlsx", xlsxOf(sheet))).blocks).toEqual([
      table(
        ["Room", "Price low", "Price high"],
        ["Twin", "3", "4"],
        ["Book (https://example.com/book)", "5", "6"],
      ),
    ]);
  });

  it("reports a hidden row among records", async () => {
    const sheet = header + row("Twin", 1, 2) + row("Loft", 3, 4).replace("<row", '<row hidden="1"');
    const rows = await collect(
      readTable(fileOf("a.xlsx", xlsxOf(sheet)), { columns: {}, required: [] }),
    );
    expect(rows.map(({ error }) => error)).toEqual([undefined, expect.stringContaining("hidden")]);
  });
});

describe("PPTX", () => {
  const box = (text, x, y) => slide.box([slide.run(text)], x, y);

  it("reads slides in their order, each price with the card that it stands on", async () => {
    const cards =
      box("$20", 50, 32) + box("Basic", 10, 20) + box("Pro", 50, 20) + box("$10", 10, 32);
    const step = (text) =>
      `<a:pPr><a:buAutoNum type="arabicPeriod" startAt="3"/></a:pPr>${slide.run(text)}`;
    const deck = pptxOf(
      { shapes: cards + slide.title("Plans"), notes: "Go down to $8 if pressed." },
      { shapes: slide.title("Costs"), hidden: true },
      { shapes: slide.box([step("Sign"), step("Pay")]) },
    );
    expect(await read("pptx", deck)).toEqual({
      title: "Plans",
      blocks: [
        heading("Plans"),
        ...["Basic", "$10", "Pro", "$20"].map(paragraph),
        heading("#3"),
        paragraph("3. Sign\n4. Pay"),
      ],
      notices: ["Hidden slides were left out (1 place).", "Speaker notes were left out (1 place)."],
    });
  });
});
