import { CsvError, type Options, Parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import { InputError, TooLargeError } from "../../errors.js";
import { withPlainNewlines } from "../encoding.js";
import { limits } from "../limits.js";
import type { RawRow } from "../types.js";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARACTERS = 64_000;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;
const TOLERANT: Options = {
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** How many rows agree on a width of two or more, with the width itself to settle a tie. */
function agreement(sample: string, delimiter: string): number {
  const options = { ...TOLERANT, delimiter, skip_records_with_error: true, to: 200 };
  const counts = new Map<number, number>();
  for (const { length } of parse(sample, options)) {
    if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  return Math.max(0, ...[...counts].map(([width, rows]) => rows + width / limits.columns));
}

function chooseDelimiter(sample: string): string {
  const uncommented = sample.slice(0, SAMPLE_CHARACTERS).replace(/^# .*\n/gm, "");
  const scores = DELIMITERS.map((delimiter) => agreement(uncommented, delimiter));
  const best = Math.max(...scores);
  return best === 0 ? "," : (DELIMITERS[scores.indexOf(best)] ?? ",");
}

function explain(error: unknown, name: string, line: number): unknown {
  if (!(error instanceof CsvError)) return error;
  if (error.code === "CSV_MAX_RECORD_SIZE") {
    return new TooLargeError(
      "row_too_large",
      `${name}, line ${line}: the row is longer than ${limits.rowCharacters} characters.`,
      { fix: "Shorten it, or close the quote that it opens." },
    );
  }
  return new InputError("table_invalid", `${name}, line ${line}: a quote is never closed.`, {
    fix: "Close or remove it, and check that the file was not cut short.",
  });
}

function rowOf(record: string[], raw: string, line: number): RawRow {
  // Excel is told to keep leading zeros with ="007".
  const cells = record.map((cell) => cell.trim().replace(/^="([^"]*)"$/, "$1"));
  const source = raw.trim();
  const swallowed = record.some(
    (cell) => cell.includes("\n") && !raw.includes(`"${cell.replaceAll('"', '""')}"`),
  );
  if (!swallowed) return { line, cells, source };
  const error = "A stray quote joins this row to the lines below it. Close or remove the quote.";
  return { line, cells, source, error };
}

/** Feeds the parser by hand, because a stream that fails drops the good rows in its buffer. */
async function* parseRows(
  chunks: AsyncIterable<string>,
  delimiter: string,
  name: string,
): AsyncGenerator<RawRow> {
  const ready: RawRow[] = [];
  let line = 1;
  function onRecord(entry: unknown): null {
    const { record, raw } = entry as { record: string[]; raw: string };
    const row = rowOf(record, raw, line);
    if (row.cells.some(Boolean)) ready.push(row);
    line += record.join("").split("\n").length;
    return null;
  }
  const options = { delimiter, raw: true, max_record_size: limits.rowCharacters };
  const parser = new Parser({ ...TOLERANT, ...options, on_record: onRecord });
  // Errors reach us through the callbacks below.
  parser.on("error", () => {});

  async function* drain(feed: (done: (error?: unknown) => void) => void) {
    const error = await new Promise(feed);
    yield* ready.splice(0);
    if (error) throw explain(error, name, line);
  }
  for await (const chunk of chunks) yield* drain((done) => parser.write(chunk, done));
  yield* drain((done) => parser.end(done));
}

/** The rows that hold anything, with trimmed cells, split on the delimiter that fits the file. */
export async function openCsv(
  text: AsyncIterable<string> | Iterable<string>,
  name: string,
): Promise<{ rows: AsyncGenerator<RawRow>; delimiter: string }> {
  const chunks = withPlainNewlines(text);
  let head = "";
  while (head.length < SAMPLE_CHARACTERS) {
    const next = await chunks.next();
    if (next.done) break;
    head += next.value;
  }
  const delimiter = SEPARATOR_LINE.exec(head)?.[1] ?? chooseDelimiter(head);

  async function* all(): AsyncGenerator<string> {
    try {
      yield head.replace(SEPARATOR_LINE, "\n");
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return { rows: parseRows(all(), delimiter, name), delimiter };
}
