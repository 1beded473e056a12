import type { Element } from "@xmldom/xmldom";
import { numeral } from "../formats/numerals.js";
import { settingOf, type WordStyles } from "./docx-styles.js";
import { childAt, childrenOf } from "./package.js";

const DEEPEST_LEVEL = 8;

const withAttribute = (nodes: Element[], name: string, value: string | undefined) =>
  nodes.find((node) => node.getAttribute(name) === value);

/** Word stores no numbers, only the lists that paragraphs belong to. This counts them as it does. */
export class Numbering {
  /** The last number on each level. Lists that share a definition count on from each other. */
  private readonly counts = new Map<Element | undefined, number[]>();
  private readonly begun = new Set<string>();

  constructor(
    private readonly part: Element | undefined,
    private readonly styles: WordStyles,
  ) {}

  /** The label of the next paragraph in the document, such as "3." or "-", and its depth. */
  next(paragraph: Element): { label: string; depth: number } | undefined {
    const setting = (name: string) =>
      settingOf(this.styles.ofParagraph(paragraph, `pPr/numPr/${name}`));
    const id = setting("numId");
    const list = this.list(id);
    const depth = Math.min(Number(setting("ilvl")) || 0, DEEPEST_LEVEL);
    if (!list || !this.level(list, depth)) return undefined;
    const of = (at: number, name: string) => settingOf(childAt(this.level(list, at), name));
    if (of(depth, "numFmt") === "bullet") return { label: "-", depth };

    const definition = this.definition(list);
    const counts = this.counts.get(definition)?.slice(0, depth + 1) ?? [];
    const restart = settingOf(childAt(this.override(list, depth), "startOverride"));
    const last = restart && !this.begun.has(`${id} ${depth}`) ? undefined : counts[depth];
    counts[depth] = last === undefined ? Number(restart ?? of(depth, "start") ?? 1) : last + 1;
    this.counts.set(definition, counts);
    this.begun.add(`${id} ${depth}`);

    const label = (of(depth, "lvlText") ?? "%1.").replace(/%(\d)/g, (_, place) => {
      const at = Number(place) - 1;
      const isLegal = childAt(this.level(list, depth), "isLgl") !== undefined;
      counts[at] ??= Number(of(at, "start") ?? 1);
      return numeral(counts[at], isLegal ? "decimal" : (of(at, "numFmt") ?? "decimal"));
    });
    return of(depth, "numFmt") === "none" ? undefined : { label, depth };
  }

  private list(id: string | undefined): Element | undefined {
    return id ? withAttribute(childrenOf(this.part, "num"), "w:numId", id) : undefined;
  }

  private ownDefinition(list: Element | undefined): Element | undefined {
    const id = settingOf(childAt(list, "abstractNumId"));
    return withAttribute(childrenOf(this.part, "abstractNum"), "w:abstractNumId", id);
  }

  /** A definition may only point to a list style, which has the levels. */
  private definition(list: Element): Element | undefined {
    const own = this.ownDefinition(list);
    const style = settingOf(childAt(own, "numStyleLink"));
    const linked = this.list(settingOf(this.styles.ofStyle(style, "pPr/numPr/numId")));
    return linked ? this.ownDefinition(linked) : own;
  }

  private override(list: Element, depth: number): Element | undefined {
    return withAttribute(childrenOf(list, "lvlOverride"), "w:ilvl", String(depth));
  }

  private level(list: Element, depth: number): Element | undefined {
    return (
      childAt(this.override(list, depth), "lvl") ??
      withAttribute(childrenOf(this.definition(list), "lvl"), "w:ilvl", String(depth))
    );
  }
}
