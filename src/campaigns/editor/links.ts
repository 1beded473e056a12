import { checkGrounding } from "../../evidence/index.js";
import type { Assignment } from "../assignment.js";
import type { Line } from "../copy.js";
import { linksIn } from "../export/markdown.js";
import type { Fault } from "../types.js";
import { faultIn } from "./fault.js";

/** A text may link only to the brief's pages and to its sources. */
export function strayLinks({ brief, facts }: Assignment, line: Line): Fault[] {
  if (line.spec.text !== "markdown") return [];
  const pageOf = (href: string): string => href.replace(/\/?(?:[?#].*)?$/, "");
  const known = [brief.url, ...brief.links, ...facts.map(({ source }) => source)].map(pageOf);
  const sources = facts.map(({ text }) => text);
  const isCited = (href: string): boolean => checkGrounding(href, { sources }).length === 0;
  return linksIn(line.text)
    .filter((href) => !known.includes(pageOf(href)) && !isCited(href))
    .map((href) =>
      faultIn(line, { rule: "link", instruction: `Link to ${brief.url} instead of ${href}.` }),
    );
}
