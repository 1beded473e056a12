import { type Language, type Range, sentences, truncateTokens } from "../../text/index.js";
import type { Candidate } from "../candidates.js";
import { READ_BY_OCR } from "../chunk.js";
import { keywordsOf } from "../keywords.js";
import { wordingOf } from "../pins.js";
import { faqParts } from "../split-table.js";
import type { Row } from "../types.js";
import { cellsIn, nameCell } from "./cells.js";

export const LIST_ITEM = /^\s*(?:[-*•]\s|\d{1,2}[.)、])/;
const NAME_TOKENS = 48;

/** The smallest part of a passage that can answer: a sentence, a table's row, or an FAQ's entry. */
export interface Excerpt extends Range {
  passage: Candidate;
  /** What it is about: its heading, its row's name, or its entry's question. */
  name: string;
  /** What the reranker reads. */
  text: string;
  /** What is embedded. An entry is known by its question alone. */
  gist: string;
  terms: Set<string>;
  row?: Row;
}

function excerpt(parts: Omit<Excerpt, "terms" | "gist">, gist = parts.text): Excerpt {
  // A customer asks for "the 32" where the list says 32cm.
  const figures = parts.row?.name.match(/\d+/g) ?? [];
  const terms = new Set([...keywordsOf(`${parts.passage.heading}\n${parts.text}`), ...figures]);
  return { ...parts, gist, terms };
}

function lastHeading({ heading, document }: Candidate): string {
  const last = heading.split(" > ").findLast((name) => name !== READ_BY_OCR);
  return truncateTokens(last || document.title, NAME_TOKENS);
}

/** The line that a list follows. "- opened seeds" means nothing without "We cannot take back:". */
function leadIn(text: string, start: number): string {
  const lines = text.slice(0, start).split("\n");
  const isItem = LIST_ITEM.test(text.slice(start - (lines.pop()?.length ?? 0)));
  return (isItem && lines.findLast((line) => !LIST_ITEM.test(line))) || "";
}

function sentencesOf(passage: Candidate): Excerpt[] {
  const name = lastHeading(passage);
  const titles = [name, passage.document.title].map(wordingOf);
  return sentences(passage.text)
    .filter(({ text }) => !titles.includes(wordingOf(text)))
    .map(({ text, start, end }) => {
      const lines = [name, leadIn(passage.text, start), text].filter(Boolean);
      return excerpt({ passage, name, text: lines.join("\n"), start, end });
    });
}

function entryOf(passage: Candidate): Excerpt {
  const { question, answer } = faqParts(passage.text);
  const isPin = passage.document.origin === "pin";
  const name = isPin ? question : (cellsIn(question)[0]?.value ?? question);
  const { length } = passage.text;
  const text = `${name}\n${answer}`;
  return excerpt({ passage, name, text, start: length - answer.length, end: length }, name);
}

export function inOneTable(a: Candidate, b: Candidate): boolean {
  const areRows = a.kind === "rows" && b.kind === "rows";
  return areRows && a.document === b.document && a.heading === b.heading;
}

/** Models read "Floor pump. Price: $35" far better than a line that opens with a stock code. */
function rowsOf(passage: Candidate, passages: Candidate[], language: Language): Excerpt[] {
  const table = passages
    .filter((other) => inOneTable(passage, other))
    .flatMap(({ text }) => text.split("\n").map(cellsIn));
  return [...passage.text.matchAll(/.+/g)].map(({ 0: line, index: start }) => {
    const all = cellsIn(line);
    const named = nameCell(all, table, language);
    const row = { name: named?.value ?? "", cells: all.filter((cell) => cell !== named) };
    const cells = row.cells.map(({ column, value }) => (column ? `${column}: ${value}` : value));
    // "Express. Cost: $21" under Rates is about shipping only by its page's title.
    const heading = passage.heading ? `${passage.document.title}: ${lastHeading(passage)}\n` : "";
    const text = `${heading}${row.name}. ${cells.join(", ")}`;
    return excerpt({ passage, name: row.name, text, row, start, end: start + line.length });
  });
}

export function excerptsOf(passages: Candidate[], language: Language): Excerpt[] {
  return passages.flatMap((passage) => {
    if (passage.kind === "faq") return entryOf(passage);
    return passage.kind === "rows" ? rowsOf(passage, passages, language) : sentencesOf(passage);
  });
}
