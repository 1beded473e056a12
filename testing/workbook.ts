import { strToU8, zipSync } from "fflate";

/** A workbook of one sheet whose text is all in shared strings, as Excel writes it. */
export function workbookOf(rows: string[][]): Buffer {
  let index = 0;
  const cell = () => `<c t="s"><v>${index++}</v></c>`;
  const sheet = rows.map((row) => `<row>${row.map(cell).join("")}</row>`);
  const strings = rows.flat().map((text) => `<si><t>${text}</t></si>`);
  const links = `<Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/>
    <Relationship Id="b" Type="x/sharedStrings" Target="/xl/strings.xml"/>`;
  const parts = {
    "xl/_rels/workbook.xml.rels": strToU8(`<Relationships>${links}</Relationships>`),
    "xl/workbook.xml": strToU8(`<workbook><sheet name="Sheet1" r:id="a"/></workbook>`),
    "xl/sheet.xml": strToU8(`<worksheet>${sheet.join("")}</worksheet>`),
    "xl/strings.xml": strToU8(`<sst>${strings.join("")}</sst>`),
  };
  return Buffer.from(zipSync(parts, { level: 1 }));
}
