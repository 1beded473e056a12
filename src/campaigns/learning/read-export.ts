import { z } from "zod";
import { InputError, messageOf } from "../../errors.js";
import {
  decodeText,
  parseNumber,
  readFileBytes,
  readTable,
  type TableRow,
} from "../../files/index.js";
import { findDates } from "../../text/index.js";
import { COUNTS, type NumberedResult, refuseRows } from "./results.js";
import { type ImportOptions, type ImportReport, REWARDS } from "./types.js";

/** The names that Google Ads, Meta, GA4 and mail services give their columns. */
const COLUMNS = {
  variant: [
    "variant",
    "utm_content",
    "session manual ad content",
    "manual ad content",
    "变体",
    "会话手动广告内容",
  ],
  url: ["final url", "link", "url", "website url", "url parameters", "最终到达网址", "链接"],
  label: ["labels", "label", "标签"],
  name: ["ad name", "ad", "email name", "title", "广告名称"],
  date: ["date", "day", "reporting starts", "start", "send date", "日期", "天", "报告开始日期"],
  end: ["reporting ends", "end", "报告结束日期"],
  week: ["week", "周"],
  impressions: [
    "impressions",
    "impr.",
    "delivered",
    "successful deliveries",
    "展示次数",
    "展示量",
    "曝光量",
    "送达数",
  ],
  clicks: [
    "link clicks",
    "unique clicks",
    "clicks",
    "clicks (all)",
    "sessions",
    "链接点击量",
    "点击次数",
    "点击量",
    "会话数",
  ],
  conversions: [
    "conversions",
    "key events",
    "purchases",
    "results",
    "转化次数",
    "转化量",
    "关键事件数",
    "成效",
  ],
  engagements: ["engagements", "post engagements", "engaged sessions", "互动次数", "互动量"],
  opens: ["unique opens", "opens", "打开数"],
};
type Column = keyof typeof COLUMNS;
type Row = TableRow<Column>;
type Days = { start: string; end: string };

const NAMING_COLUMNS = ["variant", "url", "label", "name"] as const;
const DAY_MS = 86_400_000;

export interface ReadExport {
  results: NumberedResult[];
  skipped: ImportReport["skipped"];
}

/** `variantIn` finds a known variant in a cell, such as an ad's name or its address. */
export async function readExport(
  path: string,
  options: ImportOptions,
  variantIn: (cell: string) => string | undefined,
): Promise<ReadExport> {
  const mapped = Object.entries(options.columns ?? {}).map(([column, name]) => [column, [name]]);
  const rows = readTable<Column>(path, {
    columns: { ...COLUMNS, ...Object.fromEntries(mapped) },
    required: [NAMING_COLUMNS, REWARDS, ...(Object.keys(options.columns ?? {}) as Column[])],
    encoding: options.encoding,
  });
  const read: ReadExport = { results: [], skipped: [] };
  const problems: ImportReport["skipped"] = [];
  let wholeFile: Days | undefined;
  for await (const row of rows) {
    const names = NAMING_COLUMNS.flatMap((column) => row.values[column] || []);
    const variant = names.map(variantIn).find(Boolean);
    if (row.error) problems.push({ row: row.line, reason: row.error });
    if (!variant) {
      read.skipped.push({ row: row.line, reason: whyLeftOut(row, names[0]) });
      continue;
    }
    if (!hasDates(row)) wholeFile ??= await periodOfFile(path, row, options);
    try {
      read.results.push({
        row: row.line,
        variant,
        ...(wholeFile ?? daysOf(row)),
        ...countsOf(row),
      });
    } catch (error) {
      problems.push({ row: row.line, reason: messageOf(error) });
    }
  }
  if (problems.length > 0) throw refuseRows(problems);
  return read;
}

/** Meta's total row has no name at all. */
function whyLeftOut({ total }: Row, name: string | undefined): string {
  return total || name === undefined ? "a total" : `"${name}" is no variant of ours`;
}

function hasDates({ values }: Row): boolean {
  return (values.date ?? values.week) !== undefined;
}

/** A blank cell in a column that is there means none. Shared credit makes conversions fractional. */
function countsOf({ values, decimal }: Row): Record<string, number> {
  const counts = COUNTS.flatMap((name) => {
    const cell = values[name];
    if (cell === undefined) return [];
    const parsed = parseNumber(cell, { decimal, whole: name !== "conversions" });
    if ("error" in parsed) throw new InputError("bad_row", `${name}: ${parsed.error}`);
    return [[name, parsed.value ?? 0]];
  });
  return Object.fromEntries(counts);
}

function daysOf({ values }: Row): Days {
  const start = dayOf(values.date ?? values.week ?? "");
  if (values.end) return { start, end: dayOf(values.end) };
  const lasts = values.date === undefined ? 6 * DAY_MS : 0;
  return { start, end: new Date(Date.parse(start) + lasts).toISOString().slice(0, 10) };
}

function dayOf(cell: string): string {
  const [day] = daysIn(cell);
  if (day) return day;
  throw new InputError("bad_row", `"${cell}" is not a date that can be read only one way.`, {
    fix: "Write it as YYYY-MM-DD.",
  });
}

/** Only dates with a year count, and 01/02/2026 is never guessed at. */
function daysIn(text: string): string[] {
  const spelledOut = text
    .normalize("NFKC")
    .replace(/\b(20\d\d)(\d\d)(\d\d)\b/g, "$1-$2-$3")
    .replace(/(?<=\d)T(?=\d)/, " ");
  return findDates(spelledOut, { now: 0, timeZone: "UTC" })
    .filter((date) => /20\d\d/.test(date.text) && !/^\d{1,2}[/.-]\d{1,2}[/.-]/.test(date.text))
    .map(({ date }) => date);
}

/** Google's exports give their period in the lines above the header. */
async function periodOfFile(path: string, firstRow: Row, options: ImportOptions): Promise<Days> {
  const [start, end = start] = options.from
    ? [options.from, options.to]
    : daysIn(await linesAbove(path, firstRow));
  const day = z.iso.date();
  if (start && end && day.safeParse(start).success && day.safeParse(end).success)
    return { start, end };
  throw new InputError("no_period", `${path} does not say which days it covers.`, {
    fix: "Export it with a date column, or give --from and --to as YYYY-MM-DD.",
  });
}

async function linesAbove(path: string, { line, encoding }: Row): Promise<string> {
  if (!encoding) return "";
  const { text } = await decodeText(await readFileBytes(path), { encoding });
  return text.split(/\r\n?|\n/, line - 1).join("\n");
}
