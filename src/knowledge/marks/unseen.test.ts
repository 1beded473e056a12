import { expect, it } from "vitest";
import { openTestKnowledge } from "../../../testing/knowledge.js";
import { docxOf, sheetCell, word, xlsxOf } from "../../../testing/office.js";

const SECRET = "The goodwill ceiling is 800 yuan.";
const line = (text, properties?) => word.paragraph(word.run(text, properties));
const withHeader = (header, body) =>
  docxOf(`${body}<w:sectPr><w:headerReference w:type="default" r:id="header1"/></w:sectPr>`, {
    header1: header,
  });
const rows = [
  ["Topic", "Rule", "Staff only"],
  ["Recovery", SECRET, "yes"],
];
const sheet = rows
  .map((row) => `<row>${row.map((text) => sheetCell(text)).join("")}</row>`)
  .join("");
const address = line("Harbour Hotel") + line("1 Quay Street") + line("555 0100");

it.each([
  ["in a page's header", "a.docx", withHeader(address + line("Staff only"), line(SECRET))],
  ["under a long header", "a.docx", withHeader(address, line("Staff only") + line(SECRET))],
  ["in hidden text", "a.docx", docxOf(line("staffOnly: true", "<w:vanish/>") + line(SECRET))],
  ["in a hidden column", "a.xlsx", xlsxOf(`<col min="3" max="3" hidden="1"/>${sheet}`)],
  ["in the second of two columns", "a.csv", `Rule,仅限员工\n${SECRET},是`],
])("a mark %s keeps the text from customers", async (_, name, content) => {
  const { knowledge, report } = await openTestKnowledge({ files: { [name]: content } });
  expect((await knowledge.search("goodwill ceiling")).hits).toEqual([]);
  expect(JSON.stringify([report.notices, report.failed])).toMatch(/staff.only/i);
});
