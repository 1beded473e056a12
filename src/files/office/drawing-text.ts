import type { Element } from "@xmldom/xmldom";
import { squeeze } from "../formats/dom.js";
import { blocksOfGrid, type GridRow } from "../formats/grid.js";
import { numeral } from "../formats/numerals.js";
import { addressAfter, raised, struck } from "../formats/plain-text.js";
import type { Block } from "../types.js";
import { childAt, childrenOf, type Relations } from "./package.js";

const LIST_STYLES = {
  alphaLc: "lowerLetter",
  alphaUc: "upperLetter",
  romanLc: "lowerRoman",
  romanUc: "upperRoman",
  ea1Ch: "chineseCounting",
};

export const isSet = (node: Element | undefined, attribute: string): boolean =>
  /^(?:1|true)$/.test(node?.getAttribute(attribute) ?? "");

function textOfRun(run: Element, relations: Relations): string {
  if (run.localName === "br") return "\n";
  const properties = childAt(run, "rPr");
  const source = childAt(run, "t")?.textContent ?? "";
  const text =
    Number.parseFloat(properties?.getAttribute("baseline") ?? "") > 0 ? raised(source) : source;
  const link = relations.get(childAt(properties, "hlinkClick")?.getAttribute("r:id") ?? "");
  const isStruck = /^(?:sng|dbl)/.test(properties?.getAttribute("strike") ?? "");
  return (isStruck ? struck(text) : text) + (link ? addressAfter(text, link.target) : "");
}

/** The paragraphs of a text box or a cell, one on each line, with the numbers of a list. */
export function textOfBody(body: Element | undefined, relations: Relations): string {
  const counts: (number | undefined)[] = [];
  const lines = childrenOf(body, "p").flatMap((paragraph) => {
    const runs = childrenOf(paragraph).map((run) => textOfRun(run, relations));
    const text = runs.join("").replaceAll("~~~~", "").trim();
    if (!text) return [];
    const depth = Math.min(Number(childAt(paragraph, "pPr")?.getAttribute("lvl")) || 0, 8);
    const list = childAt(paragraph, "pPr/buAutoNum");
    const first = Number(list?.getAttribute("startAt") ?? 1);
    const number = list && (counts[depth] ?? first - 1) + 1;
    counts.length = depth;
    counts.push(number);
    if (number === undefined) return "  ".repeat(depth) + text;
    const type = list?.getAttribute("type") ?? "";
    const [, style = "decimal"] =
      Object.entries(LIST_STYLES).find(([key]) => type.startsWith(key)) ?? [];
    return `${"  ".repeat(depth)}${numeral(number, style)}. ${text}`;
  });
  return lines.join("\n");
}

export function blocksOfTable(table: Element, relations: Relations): Block[] {
  const hasHeader = isSet(childAt(table, "tblPr"), "firstRow");
  const grid: GridRow[] = [];
  for (const node of childrenOf(table, "tr")) {
    const row: GridRow = [];
    for (const cell of childrenOf(node, "tc")) {
      const text = squeeze(textOfBody(childAt(cell, "txBody"), relations));
      if (isSet(cell, "hMerge")) row.push(row.at(-1));
      else if (isSet(cell, "vMerge")) row.push(grid.at(-1)?.[row.length]);
      else row.push({ text, marked: hasHeader && grid.length === 0 });
    }
    grid.push(row);
  }
  return blocksOfGrid(grid);
}
