import type { Element } from "@xmldom/xmldom";
import { ancestorOf, childAt, childrenOf } from "./package.js";

/** Word allows far fewer; the bound only ends a loop of styles that are based on each other. */
const MOST_BASE_STYLES = 20;

export const settingOf = (node: Element | undefined): string | undefined =>
  node?.getAttribute("w:val") ?? undefined;

/** A switch such as `<w:vanish/>` is on unless its value says otherwise. */
export const isOn = (node: Element | undefined): boolean =>
  node !== undefined && !/^(?:0|false|off)$/.test(settingOf(node) ?? "");

/** Looks up a property as Word does: on the element, then in its style, then in that one's bases. */
export class WordStyles {
  private readonly styles: Map<string | null | undefined, Element>;

  constructor(part: Element | undefined) {
    const styles = childrenOf(part, "style");
    this.styles = new Map(styles.map((style) => [style.getAttribute("w:styleId"), style]));
  }

  ofStyle(id: string | undefined, path: string, depth = 0): Element | undefined {
    const style = this.styles.get(id);
    if (!style || depth > MOST_BASE_STYLES) return undefined;
    return (
      childAt(style, path) ?? this.ofStyle(settingOf(childAt(style, "basedOn")), path, depth + 1)
    );
  }

  ofParagraph(paragraph: Element | undefined, path: string): Element | undefined {
    const style = settingOf(childAt(paragraph, "pPr/pStyle"));
    return childAt(paragraph, path) ?? this.ofStyle(style, path);
  }

  ofRun(run: Element, name: string): Element | undefined {
    const path = `rPr/${name}`;
    return (
      childAt(run, path) ??
      this.ofStyle(settingOf(childAt(run, "rPr/rStyle")), path) ??
      this.ofParagraph(ancestorOf(run, "p"), path)
    );
  }
}
