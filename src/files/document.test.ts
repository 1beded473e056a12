import { readFileSync, truncateSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { fileOf, fixture } from "../../testing/files.js";
import { workbookOf } from "../../testing/workbook.js";
import { InputError, TooLargeError } from "../errors.js";
import { readDocument, readDocumentFile } from "./index.js";

const read = (name, content, options?) => readDocument(Buffer.from(content), name, options);
const blocks = async (name, content) => (await read(name, content)).blocks;
const heading = (level, text) => ({ type: "heading", level, text });
const paragraph = (text) => ({ type: "paragraph", text });
const table = (header, ...rows) => ({ type: "table", header, rows });

describe("Markdown and text", () => {
  it("reads front matter, headings, lists, links and tables", async () => {
    const source = `---\nscope: harbour\nuntil: 2027-01-31\n---\n# Spa\n
Book **early** at [the desk](https://example.com/spa), 7:00~9:00 or 18:00~20:00.\n
1. Text <your room number>\n2. Wait\n   - briefly\n
| Treatment | Price |\n|---|---|\n| Facial | ~~$90~~ $80 |`;
    expect(await read("spa.md", source.replaceAll("\n", "\r\n"))).toEqual({
      title: "Spa",
      encoding: "utf-8",
      meta: { scope: "harbour", until: "2027-01-31" },
      blocks: [
        heading(1, "Spa"),
        paragraph("Book early at the desk (https://example.com/spa), 7:00~9:00 or 18:00~20:00."),
        paragraph("1. Text <your room number>\n2. Wait\n  - briefly"),
        table(["Treatment", "Price"], ["Facial", "~~$90~~ $80"]),
      ],
    });
  });

  it.each(["---\nscope: harbour\n---", '+++\nscope = "harbour"\n+++'])(
    "takes the front matter %j out of a text file too",
    async (front) => {
      expect(await read("pool.txt", `${front}\nThe pool opens at 7.`)).toMatchObject({
        meta: { scope: "harbour" },
        blocks: [{ type: "paragraph", text: "The pool opens at 7." }],
      });
    },
  );

  it("refuses broken front matter, and does not take a rule for front matter", async () => {
    await expect(read("a.md", "---\nstaff: true\ntitle: a: b\n---\nHi")).rejects.toThrow(/line 3/);
    expect(await blocks("a.md", "---\n\nWelcome.\n\n---\n")).toEqual([paragraph("Welcome.")]);
  });

  it("joins wrapped lines and keeps the other breaks", async () => {
    const first = "The pool on the roof is open to all of our guests from eight";
    const chinese = "屋顶的游泳池每天早上八点到晚上十点向所有住店的客人免费";
    expect(
      await blocks("a.txt", `${first}\nuntil ten.\nTowels: free\n \n${chinese}\n开放。`),
    ).toEqual([paragraph(`${first} until ten.\nTowels: free`), paragraph(`${chinese}开放。`)]);
  });

  it.each([
    ["gb18030", false],
    ["big5", false],
    ["utf-16le", true],
    ["utf-16be", true],
    ["utf-8", true],
  ])("reads %s like UTF-8", async (encoding, addBOM) => {
    const text = "早餐時間是早上七點到十點，地點在一樓餐廳。";
    const document = await read("a.txt", iconv.encode(text, encoding, { addBOM }));
    expect(document.blocks).toEqual([paragraph(text)]);
    expect(encoding).toContain(document.encoding);
  });

  it("takes an encoding from the caller", async () => {
    const bytes = iconv.encode("Завтрак", "koi8-r");
    const document = await read("a.txt", bytes, { encoding: "koi8-r" });
    expect(document).toMatchObject({ encoding: "koi8-r", blocks: [paragraph("Завтрак")] });
    await expect(read("a.txt", bytes, { encoding: "morse" })).rejects.toThrow(/known encoding/);
  });
});

describe("HTML", () => {
  it("keeps closed accordions and contact details, and drops menus and scripts", async () => {
    const html = `<!DOCTYPE html><html><head><title>Help</title><style>p{}</style></head><body>
      <header><a href="/">Home</a></header><nav>Rooms</nav><h2>FAQ</h2><script>track()</script>
      <details><summary>Parking?</summary>Free &amp; covered.</details>
      <button aria-expanded="false">Pets?</button><div hidden><p>Dogs<br>Cats</div>
      <footer>Call <a href="tel:+15550100">us</a></footer></body></html>`;
    expect(await read("a.html", html)).toMatchObject({
      title: "Help",
      blocks: [
        heading(2, "FAQ"),
        heading(3, "Parking?"),
        paragraph("Free & covered."),
        heading(3, "Pets?"),
        paragraph("Dogs\nCats"),
        paragraph("Call us (+15550100)"),
      ],
    });
  });

  it("gives its meta tags as front matter is given", async () => {
    const html = `<meta charset="utf-8"><meta name="audience" content="staff">
      <meta name="scope" content="a"><meta name="scope" content="b"><p>Hello</p>`;
    expect((await read("a.html", html)).meta).toEqual({ audience: "staff", scope: ["a", "b"] });
  });

  it("spreads merged cells over the main content's table", async () => {
    const html = `<div>Advert</div><main><table><caption>Rates</caption>
      <tr><th rowspan=2>Room<th colspan=2>Price<tr><th>low<th>high
      <tr><td>Twin<td colspan=2>$90</table></main>`;
    expect(await blocks("a.html", html)).toEqual([
      paragraph("Rates"),
      table(["Room", "Price low", "Price high"], ["Twin", "$90", "$90"]),
    ]);
  });

  it("loses no word, however the page is nested", async () => {
    const tags = "div p ul ol li dl dd table tr td th h2 b details summary pre a".split(" ");
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 4 },
        fc.nat(9999).map((n) => ` w${n}w `),
        fc
          .tuple(fc.constantFrom(...tags), fc.array(tie("node"), { minLength: 1, maxLength: 3 }))
          .map(([tag, children]) => `<${tag}>${children.join("")}</${tag}>`),
      ),
    }));
    const property = fc.asyncProperty(node, async (html) => {
      const found = JSON.stringify(await blocks("a.html", html));
      for (const word of html.match(/w\d+w/g)) expect(found).toContain(word);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("PDF, DOCX and sheets", () => {
  it("rebuilds a PDF's headings, paragraphs and table, without page furniture", async () => {
    expect((await readDocumentFile(fixture("guide.pdf"))).blocks).toEqual([
      paragraph("Harbour Hotel"),
      heading(1, "Guest guide"),
      heading(2, "Breakfast"),
      paragraph(expect.stringMatching(/^Breakfast is served in [a-z, ]+ the front desk\.$/)),
      paragraph("Children under six eat free."),
      heading(2, "Rates"),
      table(
        ["Room", "Weekday", "Weekend"],
        ["Garden twin", "$120", "$150"],
        ["Harbour suite", "$260", "$310"],
      ),
    ]);
  });

  it("reads a Chinese PDF that names a predefined CMap", async () => {
    expect((await readDocumentFile(fixture("chinese.pdf"))).blocks).toEqual([
      heading(1, "退款政策"),
      paragraph(
        "入住前四十八小时取消预订可以全额退款，款项会在五个工作日内退回原来的支付账户，节假日顺延。",
      ),
      paragraph("发票请在前台领取。"),
    ]);
  });

  it("reads a DOCX's headings, list and table", async () => {
    expect((await readDocumentFile(fixture("rules.docx"))).blocks).toEqual([
      heading(1, "House rules"),
      heading(2, "Pets 宠物"),
      paragraph("Dogs are welcome."),
      paragraph("- Keep them on a lead\n- Not in the pool"),
      table(["Pet", "Size", "Fee"], ["Dog", "small", "$10"], ["Dog", "large", "$20"]),
    ]);
  });

  it("reads each visible sheet as shown, though a cell at XFD1048576 has a style", async () => {
    expect(await readDocumentFile(fixture("rates.xlsx"))).toEqual({
      title: "rates",
      meta: {},
      labels: ["Rates", "常见问题"],
      notices: ['The hidden sheet "Costs" was left out.'],
      blocks: [
        heading(2, "Rates"),
        paragraph("Rates for 2027"),
        table(
          ["Room", "From", "Price", "Discount", "Check-in"],
          ["Twin", "1 Mar 2027", "¥1,280.50", "13%", "15:00"],
          ["Twin", "1 Jul 2027", "¥1,500.00", "10%", "14:30"],
        ),
        heading(2, "常见问题"),
        table(["问题", "答案"], ["有停车场吗？", "有，免费。"]),
      ],
    });
  });

  it("joins a header of two rows", async () => {
    expect(await blocks("a.csv", "Room,Price,\n,low,high\nTwin,90,120")).toEqual([
      table(["Room", "Price low", "Price high"], ["Twin", "90", "120"]),
    ]);
  });

  it("finds a CSV's table under its title", async () => {
    expect(await blocks("a.csv", "Prices;;\n\nItem;Price;\nTea, hot;4,5;\n;;\nJam\n")).toEqual([
      paragraph("Prices"),
      table(["Item", "Price"], ["Tea, hot", "4,5"], ["Jam", ""]),
    ]);
  });
});

describe("bad files", () => {
  const bytesOf = (name) => readFileSync(fixture(name));
  const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
  function claiming(size) {
    const zip = Buffer.from(zipSync({ "word/document.xml": new Uint8Array(5000) }));
    zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
    return zip;
  }

  it.each([
    ["locked.pdf", "file_encrypted", bytesOf("encrypted.pdf")],
    [
      "locked.xlsx",
      "file_encrypted",
      Buffer.concat([compound, Buffer.from("EncryptionInfo", "utf16le")]),
    ],
    ["renamed.docx", "file_unsupported", compound],
    ["cut.pdf", "file_corrupt", bytesOf("guide.pdf").subarray(0, 300)],
    ["cut.docx", "file_corrupt", bytesOf("rules.docx").subarray(0, 900)],
    ["words.xlsx", "file_corrupt", "not a zip"],
    ["bomb.docx", "archive_too_large", claiming(2 ** 31)],
    ["lying.docx", "file_corrupt", claiming(100)],
    ["nothing.pdf", "file_empty", ""],
    ["blank.md", "file_empty", " \n\n"],
    ["blank.xlsx", "file_empty", workbookOf([])],
    ["picture.txt", "file_binary", bytesOf("rules.docx")],
    ["open.csv", "table_invalid", 'a,b\n1,"2\n'],
    ["slides.key", "file_unsupported", "x"],
  ])("names %s as %s", async (name, code, content) => {
    const error = await read(name, content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error).toMatchObject({ code, message: expect.stringContaining(name) });
  });

  it("refuses a file past the limit", async () => {
    const path = fileOf("huge.pdf", "");
    truncateSync(path, 3 * 2 ** 30);
    await expect(readDocumentFile(path)).rejects.toBeInstanceOf(TooLargeError);
  });

  it("gives files that are read side by side their own results", async () => {
    const long = read("long.md", `# Long\n\n${"Some words.\n\n".repeat(6000)}`);
    const results = await Promise.allSettled([
      long,
      read("bad.pdf", "x"),
      readDocumentFile(fixture("rules.docx")),
    ]);
    expect(results.map((result) => result.value?.title)).toEqual([
      "Long",
      undefined,
      "House rules",
    ]);
  });
});
