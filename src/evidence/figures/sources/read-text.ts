import { type Span, sentences, UNITS } from "../../../text/index.js";
import { type Clause, clausesOf, figuresBy } from "../subjects/clauses.js";
import { ANY_CURRENCY, unitsOfKeys } from "../values/labels.js";
import { kindOf } from "../values/same-value.js";
import { idiomsIn, isNumbering, isSmallCount, mentionsIn } from "../values/stated.js";
import type { Stated } from "../values/types.js";
import { type Fact, Row } from "./row.js";
import { type Cell, linesOf, tableCells } from "./table-cells.js";

const LONGEST_NAME = 60;
const LONGEST_OPENING = 240;
/** A row is named by its first cells. */
const NAME_COLUMNS = 3;
/** "- Teapot: $48" and "Teapot … $48" are items of a list, and a sentence is not. */
const ITEM_LEAD = /^\s*(?:[-*•·]|\d+[.)、])|(?:[:：—–=(（\t]|\s-|\.\.|…)[\s*]*$/;
/** In "$48 for the teapot" and 48元的茶壶, the name comes after the figure. */
const NAMES_AFTER = /^[\s*]*(?:(?:(?:each|(?:a|per) \w+) )?for\b|的|[(（])/;
/** A long line that breaks off mid-sentence, before a small letter that opens no label or item. */
const WRAP =
  /\r?\n(?<=[^\n|\t]{59}[\p{L}\d,]\r?\n) {0,8}(?=\p{Ll})(?![^\n.]{0,30}[:|\t]|\p{Ll}[.)] )/gu;

/** A number alone in its cell, under a header such as "Monthly", is read like a tool's field. */
function withOpenUnit(stated: Stated, cell: Cell | undefined): Stated {
  if (stated.type !== "quantity" || stated.unit || stated.implied.length > 0) return stated;
  if (!cell?.label || cell.text.trim() !== stated.text || isSmallCount(stated)) return stated;
  return { ...stated, implied: unitsOfKeys([cell.label], ANY_CURRENCY) };
}

function readTableRow(cells: Cell[], figures: Stated[]): Fact[] {
  const row = new Row("table");
  // A table that marks its prices has none among its bare numbers.
  const marksPrices = figures.some(
    (each) => each.type === "quantity" && each.unit?.kind === "currency",
  );
  const held = figuresBy(cells, figures).map((inCell, index) =>
    index === 0 || marksPrices
      ? inCell
      : inCell.map((stated) => withOpenUnit(stated, cells[index])),
  );
  const firstPrice = held.findIndex((inCell) => inCell.some((each) => kindOf(each) === "money"));
  return cells.flatMap(({ text, label }, index) => {
    const inCell = held[index] ?? [];
    const isName =
      index < NAME_COLUMNS &&
      text.length <= LONGEST_NAME &&
      (index === 0 || index < firstPrice || (firstPrice < 0 && inCell.length === 0));
    (isName ? row.titles : row.details).push(text);
    return inCell.map((stated) => row.add({ ...stated, cell: text }, `${label || index}`, label));
  });
}

function namesIn({ lead, tail }: Clause): string[] {
  const isNamedAfter =
    NAMES_AFTER.test(tail) ||
    /\b(?:an?|the|our|your)(?: [a-z-]+)? $/i.test(lead) ||
    /^ (?:on|at|in) |^\p{sc=Han}{1,5}[费費金券]/u.test(tail);
  return isNamedAfter ? [lead, tail] : [lead];
}

/** In "4 free meeting-room hours", words stand between a number and its unit. */
function withLateUnit(stated: Stated, { tail }: Clause): Stated {
  if (stated.type !== "quantity" || stated.unit || stated.implied.length > 0) return stated;
  const words = /^(?: [a-z-]{3,}){2,4}/.exec(tail)?.[0].trim().split(" ") ?? [];
  const unit = words
    .map((word) => (word.endsWith("s") ? UNITS.get(word) : undefined))
    .find(Boolean);
  return unit?.kind === "measure" ? { ...stated, implied: [unit] } : stated;
}

function readSentence(sentence: Span, figures: Stated[], heading: string): Fact[] {
  const opening = sentence.text.slice(0, Math.max(0, (figures[0]?.start ?? 0) - sentence.start));
  const isShort = opening.length <= LONGEST_NAME;
  const isItem = isShort && (ITEM_LEAD.test(opening) || !/[.!?。！？；]$/.test(sentence.text));
  // In "Deluxe is $80 on weekdays and $95 at weekends", the opening names both figures.
  const whole = new Row(isItem ? "item" : "prose");
  whole.titles.push(opening.slice(-LONGEST_OPENING));
  return [...clausesOf(sentence, figures)].map(([stated, clause]) => {
    const row = new Row(whole.form, whole);
    row.titles.push(...namesIn(clause));
    row.details.push(clause.tail, clause.rest, heading);
    return row.add(withLateUnit(stated, clause), "", "");
  });
}

function readLine(line: Span, figures: Stated[], heading: string): Fact[] {
  const parts = sentences(line.text).map(({ text, start, end }) => ({
    text,
    start: start + line.start,
    end: end + line.start,
  }));
  return figuresBy(parts, figures).flatMap((inSentence, index) => {
    const [sentence, before = { text: "" }] = [parts[index], parts[index - 1]];
    const stands = !/\d/.test(before.text) ? `${heading} ${before.text}` : heading;
    return sentence && inSentence.length > 0 ? readSentence(sentence, inSentence, stands) : [];
  });
}

function readIdioms({ text }: Span): Fact[] {
  const row = new Row("prose");
  row.details.push(text);
  return idiomsIn(text).map((stated) => row.add({ ...stated, isIdiom: true }, "", ""));
}

/** The facts of a passage or any other text, each in its table row, list item or clause. */
export function readText(source: string): Fact[] {
  const text = source.replace(WRAP, (gap) => " ".repeat(gap.length));
  const lines = linesOf(text);
  const cells = tableCells(lines);
  const mentions = mentionsIn(text).filter((stated) => !isNumbering(text, stated));
  let heading = "";
  const facts = figuresBy(lines, mentions).flatMap((figures, index) => {
    const [line, row] = [lines[index], cells[index]];
    if (!line) return [];
    if (figures.length > 0)
      return row ? readTableRow(row, figures) : readLine(line, figures, heading);
    if (line.text.length <= LONGEST_NAME && line.text.trim()) heading = line.text;
    return [];
  });
  return [...facts, ...(idiomsIn(text).length > 0 ? sentences(text).flatMap(readIdioms) : [])];
}
