export type CsvCell = string | number | null | undefined;
type CsvRow = readonly CsvCell[];

/**
 * CSV text, a row at a time, that Excel opens as UTF-8 and never runs. All text is quoted, since
 * a spreadsheet set to semicolons would otherwise find a formula after a ";" inside a cell.
 */
export async function* writeCsv(
  header: readonly string[],
  rows: AsyncIterable<CsvRow> | Iterable<CsvRow>,
): AsyncGenerator<string> {
  const { stringify } = await import("csv-stringify/sync");
  const lineOf = (row: CsvRow) =>
    stringify([row], {
      record_delimiter: "windows",
      quoted_string: true,
      escape_formulas: true,
      cast: {
        number: (value) => ({ value: String(value), escape_formulas: false }),
        // Some spreadsheets trim a cell before they look for a formula.
        string: (value) => value.replace(/^\s+(?=[-=+@＝＋－＠])/, ""),
      },
    });
  yield `\ufeff${lineOf(header)}`;
  for await (const row of rows) yield lineOf(row);
}
