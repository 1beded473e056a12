import type { Table } from "../files/types.js";
import { estimateTokens, fold, truncateTokens } from "../text/index.js";
import { PASSAGE_TOKENS, type Piece, splitText } from "./split-text.js";

const QUESTION = /^(?:q|问|faq)$|\bquestions?(?![a-z])|问题(?!类|分|编)|提问|问句/;
const ANSWER = /^(?:a|答)$|\b(?:answers?|reply|response)(?![a-z])|答案|回答|解答|答复|回复/;
const ABOUT_A_COLUMN = /[\s_](?:id|no\.?|number|type|category|date)$/;
const HAN = /\p{Script=Han}/u;
const NAME_TOKENS = 30;
/** An approved answer is quoted whole, so it is cut later than prose. */
const ANSWER_TOKENS = 2 * PASSAGE_TOKENS;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

function labelled(label: string, value: string): string {
  return label ? `${oneLine(label)}${HAN.test(label) ? "：" : ": "}${value}` : value;
}

function cellsOf(header: string[], row: string[], skipped: number[] = []): string[] {
  return row.flatMap((value, column) =>
    value.trim() && !skipped.includes(column)
      ? [labelled(header[column] ?? "", oneLine(value))]
      : [],
  );
}

/** Each column of questions with its column of answers; a bilingual sheet has two such pairs. */
function faqColumns({ header, rows }: Table): [question: number, answer: number][] {
  const named = (pattern: RegExp): number[] =>
    header.flatMap((label, column) => {
      const name = fold(label).trim();
      return pattern.test(name) && !ABOUT_A_COLUMN.test(name) ? [column] : [];
    });
  const answers = named(ANSWER);
  const questions = named(QUESTION).filter((column) => !answers.includes(column));
  if (questions.length > 0 && questions.length === answers.length) {
    return questions.map((question, pair) => [question, answers[pair] ?? question]);
  }
  const asked = rows.filter((row) => /[?？]\s*$/.test(row[0] ?? "")).length;
  return header.length === 2 && asked > rows.length / 2 ? [[0, 1]] : [];
}

/** The text of a `faq` passage: the question on one line, then the answer after its label. */
export function faqText(question: string, answer: string, label = ""): string {
  const name = label.replace(/[:：]/g, "") || (HAN.test(question) ? "答" : "Answer");
  return `${oneLine(question)}\n${labelled(name, answer.trim())}`;
}

export function faqParts(text: string): { question: string; answer: string } {
  const [question = "", ...answer] = text.split("\n");
  return { question, answer: answer.join("\n").replace(/^[^:：]*[:：] ?/, "") };
}

function* splitFaq({ header, rows }: Table, pairs: [number, number][]): Generator<Piece> {
  for (const row of rows) {
    const whole = pairs.filter((pair) => pair.every((column) => row[column]?.trim()));
    if (whole.length === 0) yield* splitRows({ type: "table", header, rows: [row] });
    const others = cellsOf(header, row, whole.flat());
    for (const [question, answer] of whole) {
      const lead = [labelled(header[question] ?? "", row[question] ?? ""), ...others].join("; ");
      yield* [...splitText(row[answer] ?? "", ANSWER_TOKENS)].map((part, index) => ({
        kind: "faq" as const,
        text: faqText(lead, part, header[answer]),
        continues: index > 0,
      }));
    }
  }
}

/** Each piece is led by the row's first cell, which says what the row is about. */
function splitWideRow(cells: string[]): Piece[] {
  const name = truncateTokens(cells[0] ?? "", NAME_TOKENS);
  return [...splitText(cells.join("\n"), ANSWER_TOKENS)].map((part, index) => ({
    kind: "rows",
    text: (index > 0 ? `${name}\n${part}` : part).replaceAll("\n", "; "),
    continues: index > 0,
  }));
}

function* splitRows({ header, rows }: Table): Generator<Piece> {
  let lines: string[] = [];
  let size = 0;
  function* flush(): Generator<Piece> {
    if (lines.length > 0) yield { kind: "rows", text: lines.join("\n"), continues: false };
    [lines, size] = [[], 0];
  }
  for (const row of rows) {
    const cells = cellsOf(header, row);
    const line = cells.join(HAN.test(header.join("")) ? "；" : "; ");
    const tokens = estimateTokens(line);
    if (size + tokens > PASSAGE_TOKENS) yield* flush();
    if (tokens > ANSWER_TOKENS) yield* splitWideRow(cells);
    else if (line) {
      lines.push(line);
      size += tokens;
    }
  }
  yield* flush();
}

/** Every cell is written after its column's name, so a row reads alone wherever it lands. */
export function splitTable(table: Table): Iterable<Piece> {
  if (table.rows.length === 0) return splitRows({ ...table, header: [], rows: [table.header] });
  const pairs = faqColumns(table);
  return pairs.length > 0 ? splitFaq(table, pairs) : splitRows(table);
}
