import type { Knowledge } from "../../knowledge/index.js";
import { sentences } from "../../text/index.js";
import { QUESTION, sideOf } from "../analyse/sides.js";
import type { Analysis, Source } from "../types.js";

const MOST_SEARCHES = 3;
const PASSAGES = { aSearch: 2, inAll: 4 };
const LONGEST_QUERY = 300;

export interface DocumentDeps {
  knowledge: Pick<Knowledge, "search">;
}

/** What the public documents say of the review's questions and faults. Staff-only ones are never searched. */
export async function passagesFor(
  analysis: Analysis,
  product: string | null,
  { knowledge }: DocumentDeps,
  signal: AbortSignal | undefined,
): Promise<Source[]> {
  const questions = sentences(analysis.text).filter(({ text }) => QUESTION.test(text));
  const faults = analysis.segments.filter((segment) => sideOf(segment, analysis) === "fault");
  // A question may come with no question mark, so the whole review is searched for too.
  const queries = new Set([...questions, analysis, ...faults].map(({ text }) => text.trim()));
  const found = new Map<string, Source>();
  for (const query of [...queries].slice(0, MOST_SEARCHES)) {
    const asked = `${product ?? ""} ${query.slice(0, LONGEST_QUERY)}`.trim();
    const options = { top: PASSAGES.aSearch, language: analysis.language, signal };
    for (const { id, title, heading, text } of (await knowledge.search(asked, options)).hits) {
      found.set(id, { title: [...new Set([title, heading])].filter(Boolean).join(" > "), text });
    }
  }
  return [...found.values()].slice(0, PASSAGES.inAll);
}
