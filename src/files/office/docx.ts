import { buffer } from "node:stream/consumers";
import { type Element, XMLSerializer } from "@xmldom/xmldom";
import { strToU8, type Zippable, zipSync } from "fflate";
import mammoth from "mammoth";
import type { Archive } from "../archive.js";
import { parseDom } from "../formats/dom.js";
import { blocksOf } from "../formats/html-blocks.js";
import { leftOut } from "../problems.js";
import type { Block, Content } from "../types.js";
import { Numbering } from "./docx-numbering.js";
import { convertImage, countCropped, embeddedPictures, preparePictures } from "./docx-pictures.js";
import { removeHiddenRuns, spellOutParagraphs, spellOutRunStyles } from "./docx-prepare.js";
import { isOn, WordStyles } from "./docx-styles.js";
import {
  ancestorOf,
  childAt,
  childrenOf,
  countPictures,
  descendantsOf,
  pictureNotices,
  type Relations,
  readPart,
  readRelations,
  relationsPart,
  remove,
  targetOf,
  withArchive,
} from "./package.js";

const ONLY_A_PAGE_NUMBER = /^(?:page|of|第|共|页|[\d\s\p{P}])*$/iu;
const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='List Bullet'] => ul > li:fresh",
  "p[style-name='List Number'] => ol > li:fresh",
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map(
    (depth) => `p.Item${depth} => ${"menu > li > ".repeat(depth)}menu > li:fresh`,
  ),
];

/** A Word file, whose parts are mended one by one and then given to Mammoth. */
class WordFile {
  readonly unseen: string[] = [];

  constructor(
    private readonly archive: Archive,
    private readonly main: string,
    private readonly styles: WordStyles,
    private readonly lists: Element | undefined,
    /** The parts that each conversion needs as they are, under the names that Mammoth expects. */
    private readonly shared: Zippable,
  ) {}

  /** The files that stand for one part in the archive that Mammoth reads. */
  async prepare(root: Element, part: string, name: string): Promise<Zippable> {
    this.unseen.push(...removeHiddenRuns(root, this.styles));
    spellOutRunStyles(root, this.styles);
    spellOutParagraphs(root, this.styles, new Numbering(this.lists, this.styles));
    // Only the body's pictures are shown. Those of a header are logos.
    const isBody = part === this.main;
    const files = preparePictures(
      root,
      isBody ? await readRelations(this.archive, part) : undefined,
    );
    files[name] = strToU8(new XMLSerializer().serializeToString(root));
    if (this.archive.has(relationsPart(part))) {
      files[relationsPart(name)] = await buffer(await this.archive.open(relationsPart(part)));
    }
    return files;
  }

  async convert(root: Element, part: string, notes: Zippable = {}): Promise<Block[]> {
    const files = {
      ...this.shared,
      ...notes,
      ...(await this.prepare(root, part, "word/document.xml")),
    };
    const zip = Buffer.from(zipSync(files, { level: 0 }));
    const html = await mammoth.convertToHtml({ buffer: zip }, { styleMap, convertImage });
    const page = parseDom(html.value);
    for (const backLink of page.querySelectorAll("a[href*='note-ref-']")) backLink.remove();
    // Mammoth puts brackets around the number of a note, which is raised already.
    for (const mark of page.querySelectorAll("a[id*='note-ref-']")) {
      mark.textContent = mark.textContent.replace(/\D/g, "");
    }
    for (const box of page.querySelectorAll("input")) {
      box.textContent = box.matches("[checked]") ? "[x] " : "[ ] ";
    }
    return blocksOf(page);
  }
}

/** The headers and footers that some page shows. Word keeps those that were switched off. */
function marginsInUse(body: Element, settings: Element | undefined, relations: Relations) {
  const references = ["header", "footer"].flatMap((tag) => descendantsOf(body, `${tag}Reference`));
  const shown = references.filter((reference) => {
    const type = reference.getAttribute("w:type");
    if (type === "first") return isOn(childAt(ancestorOf(reference, "sectPr"), "titlePg"));
    return type !== "even" || isOn(childAt(settings, "evenAndOddHeaders"));
  });
  const ids = shown.map((reference) => reference.getAttribute("r:id") ?? "");
  return [...new Set(ids.flatMap((id) => relations.get(id)?.target ?? []))];
}

/** Mammoth reads only a document's body, so a header is given one. */
function asDocument(margin: Element): Element {
  const create = (name: string) =>
    margin.ownerDocument?.createElementNS(margin.namespaceURI, `w:${name}`) as Element;
  const root = create("document");
  const body = root.appendChild(create("body"));
  for (const child of childrenOf(margin)) body.appendChild(child);
  return root;
}

function withoutPageNumbers(margin: Element): Element {
  for (const paragraph of descendantsOf(margin, "p")) {
    const text = descendantsOf(paragraph, "t").map((node) => node.textContent);
    const isField = ["instrText", "fldSimple"].some((tag) => descendantsOf(paragraph, tag).length);
    if (isField && ONLY_A_PAGE_NUMBER.test(text.join(""))) remove(paragraph);
  }
  return margin;
}

async function readWordFile(archive: Archive): Promise<Content> {
  const main = targetOf(await readRelations(archive, ""), "officeDocument") ?? "word/document.xml";
  const body = await readPart(archive, main);
  const relations = await readRelations(archive, main);
  const partOf = (type: string) => targetOf(relations, type) ?? `word/${type}.xml`;
  const related = (type: string) =>
    archive.has(partOf(type)) ? readPart(archive, partOf(type)) : undefined;
  const styles = await related("styles");
  const shared = styles && { "word/styles.xml": strToU8(styles.toString()) };
  const file = new WordFile(archive, main, new WordStyles(styles), await related("numbering"), {
    ...shared,
  });

  const margins = new Map<string, Block>();
  const watermarks: string[] = [];
  for (const part of marginsInUse(body, await related("settings"), relations)) {
    const root = asDocument(withoutPageNumbers(await readPart(archive, part)));
    for (const art of descendantsOf(root, "textpath")) {
      watermarks.push(art.getAttribute("string") ?? "");
    }
    for (const block of await file.convert(root, part)) {
      margins.set(JSON.stringify(block), { ...block, margin: true });
    }
  }
  const notes: Zippable = {};
  for (const type of ["footnotes", "endnotes"]) {
    const root = await related(type);
    if (root) Object.assign(notes, await file.prepare(root, partOf(type), `word/${type}.xml`));
  }
  const pictures = countPictures(body);
  const cropped = countCropped(body);
  const blocks = await file.convert(body, main, notes);
  const embedded = await embeddedPictures(archive, blocks);
  return {
    title: blocks[0]?.type === "heading" ? blocks[0].text : "",
    // What stands on every page is about the whole document, so it goes under no heading.
    blocks: [...margins.values(), ...blocks],
    unseen: file.unseen,
    ...(watermarks.length > 0 && { labels: watermarks }),
    ...(embedded.size > 0 && { embedded }),
    notices: [
      ...leftOut("Hidden text was", file.unseen.length),
      ...leftOut("Cropped pictures were", cropped),
      ...pictureNotices(pictures),
    ],
  };
}

export function readDocx(bytes: Buffer, name: string): Promise<Content> {
  return withArchive(bytes, name, readWordFile);
}
