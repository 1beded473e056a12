import type { Element } from "@xmldom/xmldom";
import type { Archive } from "../archive.js";
import { squeeze } from "../formats/dom.js";
import { leftOut } from "../problems.js";
import type { Block, Content } from "../types.js";
import { blocksOfTable, isSet, textOfBody } from "./drawing-text.js";
import {
  childAt,
  childrenOf,
  countPictures,
  descendantsOf,
  pictureNotices,
  type Relations,
  readPart,
  readRelations,
  targetOf,
  withArchive,
} from "./package.js";
import { about, boxOf, isCovered, numberIn } from "./pptx-shapes.js";
import { inReadingOrder } from "./reading-order.js";

const MAIN = "ppt/presentation.xml";

const roleOf = (shape: Element) => about(shape, "nvPr/ph")?.getAttribute("type") ?? "";
const isOff = (node: Element, name: string) => /^(?:0|false)$/.test(node.getAttribute(name) ?? "");
const isTitle = (shape: Element) => /^(?:title|ctrTitle)$/.test(roleOf(shape));

function shapesOf(group: Element | undefined): Element[] {
  const shapes = childrenOf(group)
    .flatMap((node) =>
      node.localName === "AlternateContent" ? childrenOf(childrenOf(node)[0]) : node,
    )
    .filter((node) => descendantsOf(node, "t").length + descendantsOf(node, "relIds").length > 0);
  const placed = new Map(shapes.map((shape) => [boxOf(shape), shape]));
  const ordered = inReadingOrder([...placed.keys()].filter((box) => box !== undefined));
  return [
    ...shapes.filter((shape) => !boxOf(shape)),
    ...ordered.flatMap((box) => placed.get(box) ?? []),
  ];
}

class Presentation {
  readonly unread = { slides: 0, shapes: 0, notes: 0, pictures: 0 };

  private readonly templates = new Set<string>();
  /** What the layouts and masters put on the slides. */
  readonly margins: Block[] = [];
  /** The slides' own headers and footers. */
  readonly labels = new Set<string>();

  constructor(
    private readonly archive: Archive,
    private readonly size: Element | undefined,
  ) {}

  async readSlide(part: string, number: number): Promise<Block[]> {
    const slide = await readPart(this.archive, part);
    if (isOff(slide, "show")) {
      this.unread.slides += 1;
      return [];
    }
    const relations = await readRelations(this.archive, part);
    this.unread.pictures += countPictures(slide);
    if (await this.hasNotes(relations)) this.unread.notes += 1;

    await this.readTemplate(slide, targetOf(relations, "slideLayout"));

    const shapes = this.shown(shapesOf(childAt(slide, "cSld/spTree")), true);
    for (const shape of shapes.filter((each) => /^(?:hdr|ftr)$/.test(roleOf(each)))) {
      this.labels.add(textOfBody(childAt(shape, "txBody"), relations));
    }
    const title = shapes.find(isTitle);
    const name = squeeze(textOfBody(childAt(title, "txBody"), relations));
    const blocks = await this.readShapes(
      shapes.filter((shape) => shape !== title),
      relations,
    );
    if (!name && (blocks.length === 0 || number === 1)) return blocks;
    // A slide without a title must not fall under the title of the one before it.
    return [{ type: "heading", level: 1, text: name || `#${number}` }, ...blocks];
  }

  /** Reads a layout or a master once. Its placeholders hold only prompts, which no slide shows. */
  private async readTemplate(user: Element, part: string | undefined): Promise<void> {
    if (!part || this.templates.has(part) || isOff(user, "showMasterSp")) return;
    this.templates.add(part);
    const template = await readPart(this.archive, part);
    const relations = await readRelations(this.archive, part);
    const own = shapesOf(childAt(template, "cSld/spTree")).filter(
      (shape) => !about(shape, "nvPr/ph"),
    );
    const blocks = await this.readShapes(this.shown(own, true), relations);
    this.margins.push(...blocks.map((block): Block => ({ ...block, margin: true })));
    await this.readTemplate(template, targetOf(relations, "slideMaster"));
  }

  private async hasNotes(relations: Relations): Promise<boolean> {
    const part = targetOf(relations, "notesSlide");
    const shapes = part ? descendantsOf(await readPart(this.archive, part), "sp") : [];
    return shapes.some((shape) => roleOf(shape) === "body" && shape.textContent?.trim());
  }

  private isOffSlide(shape: Element): boolean {
    const box = boxOf(shape);
    if (!box) return false;
    const [width, height] = [numberIn(this.size, "cx"), numberIn(this.size, "cy")];
    return box.right < 0 || box.bottom < 0 || box.left >= width || box.top >= height;
  }

  /** Inside a group, positions are on the group's own scale. */
  private shown(shapes: Element[], onSlideScale: boolean): Element[] {
    const shown = shapes.filter(
      (shape) =>
        !isSet(about(shape, "cNvPr"), "hidden") &&
        !isCovered(shape) &&
        !(onSlideScale && this.isOffSlide(shape)),
    );
    this.unread.shapes += shapes.length - shown.length;
    return shown.filter((shape) => roleOf(shape) !== "sldNum");
  }

  private async readShapes(shapes: Element[], relations: Relations): Promise<Block[]> {
    const blocks: Block[] = [];
    for (const shape of shapes) blocks.push(...(await this.readShape(shape, relations)));
    return blocks;
  }

  private async readShape(shape: Element, relations: Relations): Promise<Block[]> {
    if (shape.localName === "grpSp")
      return this.readShapes(this.shown(shapesOf(shape), false), relations);
    const table = childAt(shape, "graphic/graphicData/tbl");
    if (table) return blocksOfTable(table, relations);
    // SmartArt keeps its text in a part of its own.
    const id = childAt(shape, "graphic/graphicData/relIds")?.getAttribute("r:dm");
    const diagram = relations.get(id ?? "")?.target;
    const bodies = diagram
      ? descendantsOf(await readPart(this.archive, diagram), "pt").map((point) =>
          childAt(point, "t"),
        )
      : [childAt(shape, "txBody")];
    const text = bodies
      .map((body) => textOfBody(body, relations))
      .filter(Boolean)
      .join("\n");
    return text ? [{ type: "paragraph", text }] : [];
  }
}

async function readSlides(archive: Archive): Promise<Content> {
  const root = await readPart(archive, MAIN);
  const relations = await readRelations(archive, MAIN);
  const presentation = new Presentation(archive, childAt(root, "sldSz"));
  const blocks: Block[] = [];
  for (const [index, slide] of childrenOf(childAt(root, "sldIdLst"), "sldId").entries()) {
    const part = relations.get(slide.getAttribute("r:id") ?? "")?.target ?? "";
    blocks.push(...(await presentation.readSlide(part, index + 1)));
  }
  const { slides, shapes, notes, pictures } = presentation.unread;
  const notices = [
    ...leftOut("Hidden slides were", slides),
    ...leftOut("Text that is hidden, covered or off the slide was", shapes),
    ...leftOut("Speaker notes were", notes),
    ...pictureNotices(pictures),
  ];
  const title = blocks[0]?.type === "heading" ? blocks[0].text : "";
  const { margins, labels } = presentation;
  return {
    title,
    blocks: [...margins, ...blocks],
    notices,
    ...(labels.size > 0 && { labels: [...labels] }),
  };
}

export function readPptx(bytes: Buffer, name: string): Promise<Content> {
  return withArchive(bytes, name, readSlides);
}
