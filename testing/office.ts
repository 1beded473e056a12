import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns:r="${RELATIONS}" xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"
  xmlns:a="${SCHEMAS}/drawingml/2006/main" xmlns:p="${SCHEMAS}/presentationml/2006/main"`;

export function zipOf(parts: Record<string, string>): Buffer {
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

export function relationsOf(...links: [id: string, type: string, target: string][]): string {
  const entries = links.map(([id, type, target]) => {
    const mode = URL.canParse(target) ? 'TargetMode="External"' : "";
    return `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}" ${mode}/>`;
  });
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join("")}</Relationships>`;
}

const part = (tag: string, inner: string, attributes = "") =>
  `<${tag} ${NAMESPACES} ${attributes}>${inner}</${tag}>`;

/** WordprocessingML. `properties` are the elements inside `rPr` or `pPr`. */
export const word = {
  run: (text: string, properties = "") =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`,
  paragraph: (runs: string, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`,
};

/** Each further part, such as `styles` or `header1`, is related to the document under its name. */
export function docxOf(body: string, parts: Record<string, string> = {}): Buffer {
  const typeOf = (name: string) => name.replace(/\d+$/, "");
  const rootOf = (name: string) => ({ header: "hdr", footer: "ftr" })[typeOf(name)] ?? name;
  const names = Object.keys(parts);
  return zipOf({
    "word/document.xml": part("w:document", `<w:body>${body}</w:body>`),
    "word/_rels/document.xml.rels": relationsOf(
      ...names.map((name): [string, string, string] => [name, typeOf(name), `${name}.xml`]),
    ),
    ...Object.fromEntries(
      names.map((name) => [`word/${name}.xml`, part(`w:${rootOf(name)}`, parts[name] ?? "")]),
    ),
  });
}

/** PresentationML. `properties` are attributes of `rPr`; positions are in hundredths of a slide. */
export const slide = {
  run: (text: string, properties = "") => `<a:r><a:rPr ${properties}/><a:t>${text}</a:t></a:r>`,
  title: (
    text: string,
  ) => `<p:sp><p:nvSpPr><p:cNvPr/><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>
    <p:txBody><a:p>${slide.run(text)}</a:p></p:txBody></p:sp>`,
  box: (paragraphs: string[], x = 0, y = 0, attributes = "") =>
    `<p:sp><p:nvSpPr><p:cNvPr ${attributes}/></p:nvSpPr>
    <p:spPr><a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="20" cy="10"/></a:xfrm></p:spPr>
    <p:txBody>${paragraphs.map((runs) => `<a:p>${runs}</a:p>`).join("")}</p:txBody></p:sp>`,
};

/** The slides are stored in the reverse of their order, as after a rearrangement. */
export function pptxOf(...slides: { shapes: string; hidden?: boolean; notes?: string }[]): Buffer {
  const tree = (shapes: string) => `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`;
  const nameOf = (at: number) => `slide${slides.length - at}.xml`;
  const ids = slides.map((_, at) => `<p:sldId r:id="s${at}"/>`).join("");
  const parts: Record<string, string> = {
    "ppt/presentation.xml": part(
      "p:presentation",
      `<p:sldIdLst>${ids}</p:sldIdLst><p:sldSz cx="100" cy="100"/>`,
    ),
    "ppt/_rels/presentation.xml.rels": relationsOf(
      ...slides.map((_, at): [string, string, string] => [
        `s${at}`,
        "slide",
        `slides/${nameOf(at)}`,
      ]),
    ),
  };
  slides.forEach(({ shapes, hidden, notes }, at) => {
    parts[`ppt/slides/${nameOf(at)}`] = part("p:sld", tree(shapes), hidden ? 'show="0"' : "");
    if (!notes) return;
    parts[`ppt/slides/_rels/${nameOf(at)}.rels`] = relationsOf([
      "n",
      "notesSlide",
      `../notes${at}.xml`,
    ]);
    parts[`ppt/notes${at}.xml`] = part(
      "p:notes",
      tree(slide.title(notes).replace("title", "body")),
    );
  });
  return zipOf(parts);
}

/** The cell styles of `xlsxOf`, in the order of their indexes. */
const CELL_STYLES = {
  plain: "",
  bold: 'fontId="1"',
  struck: 'fontId="2"',
  white: 'fontId="3"',
  whiteOnBlue: 'fontId="3" fillId="1"',
  currency: 'numFmtId="7"',
  accounting: 'numFmtId="44"',
  blanked: 'numFmtId="164"',
  euros: 'numFmtId="165"',
};

/** A cell with a number, a text, or runs of rich text. */
export function sheetCell(
  value: string | number,
  style: keyof typeof CELL_STYLES = "plain",
): string {
  const index = Object.keys(CELL_STYLES).indexOf(style);
  if (typeof value === "number") return `<c s="${index}"><v>${value}</v></c>`;
  return `<c s="${index}" t="inlineStr"><is>${value.startsWith("<r>") ? value : `<t>${value}</t>`}</is></c>`;
}

/** A workbook of one sheet, from what stands inside `worksheet`. The relation `link` is a web address. */
export function xlsxOf(sheet: string, defaultFont = "", conditionalFormat = ""): Buffer {
  const styles = Object.values(CELL_STYLES).map((attributes) => `<xf ${attributes}/>`);
  return zipOf({
    "xl/workbook.xml": part("workbook", '<sheet name="Sheet1" r:id="a"/>'),
    "xl/_rels/workbook.xml.rels": relationsOf(
      ["a", "worksheet", "sheet.xml"],
      ["b", "styles", "styles.xml"],
    ),
    "xl/sheet.xml": part("worksheet", sheet),
    "xl/_rels/sheet.xml.rels": relationsOf(["link", "hyperlink", "https://example.com/book"]),
    "xl/styles.xml": `<styleSheet>
      <numFmts><numFmt numFmtId="164" formatCode=";;;"/><numFmt numFmtId="165" formatCode="0.00\\ [$€-407]"/></numFmts>
      <fonts><font>${defaultFont}</font><font><b/></font><font><strike/></font><font><color theme="0"/></font></fonts>
      <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="solid"/></fill></fills>
      <cellXfs>${styles.join("")}</cellXfs><dxfs><dxf>${conditionalFormat}</dxf></dxfs></styleSheet>`,
  });
}
