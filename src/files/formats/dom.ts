import { parseHTML } from "linkedom";

/** The little of the DOM that we use. The project is compiled without the browser's types. */
export interface DomNode {
  nodeType: number;
  localName: string;
  textContent: string;
  childNodes: DomNode[];
  children: DomNode[];
  parentElement: DomNode | null;
  previousSibling: DomNode | null;
  nextSibling: DomNode | null;
  previousElementSibling: DomNode | null;
  setAttribute(name: string, value: string): void;
  getAttribute(name: string): string | null;
  matches(selector: string): boolean;
  closest(selector: string): DomNode | null;
  querySelector(selector: string): DomNode | null;
  querySelectorAll(selector: string): DomNode[];
  remove(): void;
}

export const ELEMENT_NODE = 1;
export const TEXT_NODE = 3;
export const COMMENT_NODE = 8;

/** One root over everything, whether the source is a whole page or a fragment. */
export function parseDom(html: string): DomNode {
  return parseHTML(`<html>${html.replace(/<!doctype[^<>]*>|<\/?html\b[^<>]*>/gi, "")}</html>`)
    .document.documentElement as unknown as DomNode;
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
