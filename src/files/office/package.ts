import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { type Archive, openArchive } from "../archive.js";
import { decodeText } from "../encoding.js";
import { limits } from "../limits.js";
import { readXml } from "../tables/xml.js";

/** A part's link to another part, or to an address outside the file. */
export interface Relation {
  /** The last word of the type's URI, such as `styles` or `hyperlink`. */
  type: string;
  target: string;
}

export type Relations = Map<string, Relation>;

export const relationsPart = (part: string): string =>
  posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);

/** The relations of a part, by their ids. The part "" is the file itself. */
export async function readRelations(archive: Archive, part: string): Promise<Relations> {
  const relations: Relations = new Map();
  if (!archive.has(relationsPart(part))) return relations;
  await readXml(archive, relationsPart(part), {
    open(_, { Id, Type = "", Target, TargetMode }) {
      if (!Id || !Target) return;
      const inside = posix.resolve("/", posix.dirname(part), Target).slice(1);
      const target = TargetMode === "External" ? Target : inside;
      relations.set(Id, { type: posix.basename(Type), target });
    },
  });
  return relations;
}

export function targetOf(relations: Relations, type: string): string | undefined {
  return [...relations.values()].find((relation) => relation.type === type)?.target;
}

export async function withArchive<Result>(
  bytes: Buffer,
  name: string,
  read: (archive: Archive) => Promise<Result>,
): Promise<Result> {
  const archive = await openArchive(bytes, name, limits.unpackedDocumentBytes);
  return read(archive).finally(archive.close);
}

export async function readPart(archive: Archive, part: string): Promise<Element> {
  const { text } = await decodeText(await buffer(await archive.open(part)), { encoding: "utf-8" });
  const parser = new DOMParser({ onError: () => {} });
  const root = parser.parseFromString(text, "text/xml").documentElement;
  if (!root) throw new Error(`its part ${part} is empty`);
  return root;
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return [...(parent?.childNodes ?? [])].filter(
    (node): node is Element =>
      node.nodeType === node.ELEMENT_NODE && (!name || node.localName === name),
  );
}

/** The element at a path of names without their prefixes, such as `pPr/numPr`. */
export function childAt(parent: Element | undefined, path: string): Element | undefined {
  return path.split("/").reduce((node, name) => childrenOf(node, name)[0], parent);
}

export function descendantsOf(parent: Element | undefined, name: string): Element[] {
  return [...(parent?.getElementsByTagNameNS("*", name) ?? [])];
}

export function ancestorOf(node: Element, name: string): Element | undefined {
  const parent = node.parentElement ?? undefined;
  return !parent || parent.localName === name ? parent : ancestorOf(parent, name);
}

export function remove(node: Element): void {
  node.parentNode?.removeChild(node);
}

export function countPictures(part: Element | undefined): number {
  return descendantsOf(part, "pic").length + descendantsOf(part, "chart").length;
}

export function pictureNotices(count: number): string[] {
  return count > 0 ? [`Any text inside pictures and charts was not read (${count} in all).`] : [];
}
