import { relationsOf, zipOf } from "./office.js";

/** A workbook of one sheet whose text is all in shared strings, as Excel writes it. */
export function workbookOf(rows: string[][]): Buffer {
  let index = 0;
  const cell = () => `<c t="s"><v>${index++}</v></c>`;
  const sheet = rows.map((row) => `<row>${row.map(cell).join("")}</row>`);
  const strings = rows.flat().map((text) => `<si><t>${text}</t></si>`);
  return zipOf({
    "xl/_rels/workbook.xml.rels": relationsOf(
      ["a", "worksheet", "sheet.xml"],
      ["b", "sharedStrings", "/xl/strings.xml"],
    ),
    "xl/workbook.xml": `<workbook><sheet name="Sheet1" r:id="a"/></workbook>`,
    "xl/sheet.xml": `<worksheet>${sheet.join("")}</worksheet>`,
    "xl/strings.xml": `<sst>${strings.join("")}</sst>`,
  });
}
