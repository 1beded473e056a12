import type { Passage } from "../../knowledge/types.js";
import { isStopTerm, terms } from "../../text/index.js";
import type { Source } from "../types.js";

const CITATION = /[ \t]*[[【](\d{1,2}(?:\s*[,，、]\s*\d{1,2})*)[\]】](?!\()/g;

export function numberedPassages(passages: Passage[]): string {
  return passages
    .map(({ title, heading, text }, index) => {
      const place = [title, heading].filter(Boolean).join(" > ");
      return `[${index + 1}] ${place}\n${text}`;
    })
    .join("\n\n");
}

export function withoutCitations(written: string): string {
  return written.replace(CITATION, "").trim();
}

/** The passages that the model cited, or else the one whose words its reply shares most. */
export function citedPassages(written: string, passages: Passage[]): Passage[] {
  const cited = [...written.matchAll(CITATION)]
    .flatMap((match) => match[1]?.match(/\d+/g) ?? [])
    .flatMap((number) => passages[Number(number) - 1] ?? []);
  if (cited.length > 0) return cited;
  const said = new Set(terms(written).filter((term) => !isStopTerm(term)));
  const shared = (passage: Passage): number =>
    new Set(terms(passage.text).filter((term) => said.has(term))).size;
  return passages.toSorted((a, b) => shared(b) - shared(a)).slice(0, 1);
}

export function sourcesOf(passages: Passage[]): Source[] {
  const byDocument = new Map<string, Source>();
  for (const { document, title, heading } of passages) {
    if (!byDocument.has(document)) byDocument.set(document, { document, title, heading });
  }
  return [...byDocument.values()];
}
