import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { onTestFinished } from "vitest";

export const fixture = (name: string) =>
  fileURLToPath(new URL(`../src/files/fixtures/${name}`, import.meta.url));

export function folderOf(files: Record<string, string | Uint8Array>): string {
  const root = mkdtempSync(join(tmpdir(), "rapport-files-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export function fileOf(name: string, content: string | Uint8Array): string {
  return join(folderOf({ [name]: content }), name);
}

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

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
