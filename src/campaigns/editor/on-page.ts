import { countLength } from "../../brand/index.js";
import { isStopTerm, phraseMatcher, terms } from "../../text/index.js";
import type { Assignment } from "../assignment.js";
import type { Line } from "../copy.js";
import { blocksOf, linksIn } from "../export/markdown.js";
import type { Fault } from "../types.js";
import { faultIn } from "./fault.js";

/** The share of a text that its keyword may take, once it has stood there a few times. */
const STUFFING = { share: 0.08, times: 4 };

/** Advice for search. Terms are stems and Han pairs, so nothing here leans on spaces between words. */
export function onPageFaults({ keywords: [keyword = ""] }: Assignment, lines: Line[]): Fault[] {
  const [title, description, body] = ["title", "description", "body"].map((field) =>
    lines.find(({ slot }) => slot.field === field),
  );
  if (!title || !description || !body) return [];

  const wanted = terms(keyword).filter((term) => !isStopTerm(term));
  const holdsKeyword = (text = ""): boolean => {
    const present = new Set(terms(text));
    return wanted.every((term) => present.has(term));
  };
  const { headings, paragraphs } = blocksOf(body.text);
  const times = phraseMatcher([keyword])(body.text).length;
  const share = (times * countLength(keyword, "words")) / countLength(body.text, "words");
  const skipsLevel = headings.some(
    (depth, index) => depth === 1 || depth > (headings[index - 1] ?? 1) + 1,
  );

  const checks: [boolean, Line, string][] = [
    [holdsKeyword(title.text), title, `Use the keyword "${keyword}".`],
    [holdsKeyword(description.text), description, `Use the keyword "${keyword}".`],
    [holdsKeyword(paragraphs[0]), body, `Use "${keyword}" in the first paragraph.`],
    [
      times <= STUFFING.times || share <= STUFFING.share,
      body,
      `"${keyword}" stands ${times} times. Use it less.`,
    ],
    [headings.length >= 2, body, "Divide it under at least two ## headings."],
    [!skipsLevel, body, "Start headings at ##, and skip no level."],
    [linksIn(body.text).length > 0, body, "Link to the product's page."],
  ];
  return checks
    .filter(([passed]) => !passed)
    .map(([, line, instruction]) => faultIn(line, { rule: "on-page", level: "warn", instruction }));
}
