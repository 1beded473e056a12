import { isDeepStrictEqual } from "node:util";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { InputError } from "../errors.js";
import { mergeLines } from "./merge-lines.js";
import { isRecord, readValue } from "./values.js";

const STYLE = { lineWidth: 0, flowCollectionPadding: false };
const NO_ALIASES = { aliasDuplicateObjects: false };

/** Makes a YAML text say `wanted`, and leaves its comments and its other lines as they are. */
export function rewrite(file: string, original: string, wanted: unknown): string {
  if (says(file, original, wanted)) return original;
  const text = original.replace(/\r\n?/g, "\n");
  const printed = parseDocument(text).toString(STYLE);
  const edited = new Reshaping(text).toText(wanted);
  // Printing restyles every line, so the author's style is merged back into the untouched ones.
  const restyled = mergeLines(printed, edited, text);
  const result = says(file, restyled, wanted) ? restyled : edited;
  return original.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result;
}

export function isReadable(file: string, text: string): boolean {
  try {
    readValue(file, text);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function says(file: string, text: string, wanted: unknown): boolean {
  return isReadable(file, text) && isDeepStrictEqual(readValue(file, text), wanted);
}

/** Edits a document's nodes in place, so that they keep their comments and style. */
class Reshaping {
  readonly #document: Document;
  /** What each node said before the edit. */
  readonly #said = new Map<unknown, unknown>();

  constructor(text: string) {
    const document = parseDocument(text);
    this.#document = document;
    visit(document, { Node: (_, node) => void this.#said.set(node, node.toJS(document)) });
  }

  toText(wanted: unknown): string {
    const document = this.#document;
    document.contents = this.#reshape(document.contents, wanted) as Node;
    // An edit to an anchored value must not reach the settings that borrow it.
    visit(document, {
      Alias: (_, alias) => {
        const said = this.#said.get(alias);
        const isIntact = alias.resolve(document) && isDeepStrictEqual(alias.toJS(document), said);
        return isIntact ? undefined : this.#replace(alias, said);
      },
    });
    return document.toString(STYLE);
  }

  #reshape(node: unknown, value: unknown): unknown {
    if (isDeepStrictEqual(this.#said.get(node), value)) return node;
    if (isMap(node) && isRecord(value)) return this.#reshapeMap(node, value);
    if (isSeq(node) && Array.isArray(value)) return this.#reshapeList(node, value);
    return this.#replace(node, value);
  }

  #reshapeMap(map: YAMLMap, value: Record<string, unknown>): YAMLMap {
    const missing = new Map(Object.entries(value));
    if (map.items.length === 0) map.flow = false;
    map.items = map.items.filter((pair) => {
      const key = String(this.#said.get(pair.key));
      // A key with nothing under it says nothing, and may hold commented-out settings.
      if (!missing.has(key)) return (this.#said.get(pair.value) ?? null) === null;
      pair.value = this.#reshape(pair.value, missing.get(key));
      return missing.delete(key);
    });
    for (const [key, entry] of missing) map.add(this.#document.createPair(key, entry, NO_ALIASES));
    return map;
  }

  /** Each wanted item gets the node that already says it, or else the spare one in its place. */
  #reshapeList(list: YAMLSeq, wanted: unknown[]): YAMLSeq {
    const { items } = list;
    const spare = new Set(items);
    const take = (item: unknown): unknown => (spare.delete(item) ? item : undefined);
    list.items = wanted
      .map((value) =>
        take([...spare].find((item) => isDeepStrictEqual(this.#said.get(item), value))),
      )
      .map((item, index) => this.#reshape(item ?? take(items[index]), wanted[index]));
    return list;
  }

  #replace(old: unknown, value: unknown): Node {
    const node = this.#document.createNode(value, NO_ALIASES);
    if (!isNode(old)) return node;
    const { comment, commentBefore, spaceBefore } = old;
    if (isScalar(node)) return Object.assign(node, { comment, commentBefore, spaceBefore });
    const above = [commentBefore, comment].filter(Boolean).join("\n");
    return Object.assign(node, { commentBefore: above, spaceBefore });
  }
}
