import { z } from "zod";
import { InputError, messageOf } from "../../errors.js";
import {
  type DateOrder,
  dateOrderOf,
  decodeText,
  parseDay,
  parseNumber,
  possibleDays,
  readFileBytes,
  readTable,
  type TableRow,
} from "../../files/index.js";
import { findDates } from "../../text/index.js";
import { addDays, type Period } from "./periods.js";
import { COUNTS, type GivenResult, refuseRows } from "./results.js";
import { AMOUNTS, type ImportOptions, type ImportReport, REWARDS } from "./types.js";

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
  spend: ["spend", "cost", "amount spent", "费用", "花费", "花费金额", "已花费金额", "消耗"],
  revenue: [
    "revenue",
    "purchase revenue",
    "total revenue",
    "conv. value",
    "conversion value",
    "purchases conversion value",
    "收入",
    "总收入",
    "转化价值",
    "购物转化价值",
    "成交金额",
  ],
};
type Column = keyof typeof COLUMNS;
type Row = TableRow<Column>;

const NAMING_COLUMNS = ["variant", "url", "label", "name"] as const;
const YEAR_LAST = /(?<![\d/.-])\d\d?([/.-])\d\d?\1\d{4}\b/g;

export interface ReadExport {
  results: GivenResult[];
  skipped: ImportReport["skipped"];
}

/** `variantIn` finds a known variant in a cell, such as an ad's name or its address. */
export async function readExport(
  path: string,
  options: ImportOptions,
  variantIn: (cell: string) => string | undefined,
): Promise<ReadExport> {
  const rows = await rowsOf(path, options);
  const dateCells = rows.flatMap(({ values: { date, week, end } }) => [
    date ?? week ?? "",
    end ?? "",
  ]);
  const order = options.dates ?? dateOrderOf(dateCells);
  const read: ReadExport = { results: [], skipped: [] };
  const problems: ImportReport["skipped"] = [];
  const firstLines = new Map<string, number>();
  let wholeFile: Period | undefined;
  for (const row of rows) {
    const names = NAMING_COLUMNS.flatMap((column) => row.values[column] || []);
    const variant = names.map(variantIn).find(Boolean);
    if (row.error) problems.push({ row: row.line, reason: row.error });
    if (!variant) {
      read.skipped.push({ row: row.line, reason: whyLeftOut(row, names[0]) });
      continue;
    }
    // Rows for one day are summed, so two exports pasted together would count shared days twice.
    const cells = JSON.stringify(row.cells);
    if (firstLines.has(cells)) {
      read.skipped.push({ row: row.line, reason: `the same as row ${firstLines.get(cells)}` });
      continue;
    }
    firstLines.set(cells, row.line);
    if (!hasDates(row)) wholeFile ??= await periodOfFile(path, row, options);
    try {
      const period = wholeFile ?? daysOf(row, order);
      read.results.push({ row: row.line, variant, ...period, ...countsOf(row) });
    } catch (error) {
      problems.push({ row: row.line, reason: messageOf(error) });
    }
  }
  if (problems.length > 0) throw refuseRows(problems);
  return read;
}

async function rowsOf(path: string, { columns = {}, encoding }: ImportOptions): Promise<Row[]> {
  const mapped = Object.entries(columns).map(([column, name]) => [column, [name]]);
  const table = readTable<Column>(path, {
    columns: { ...COLUMNS, ...Object.fromEntries(mapped) },
    required: [NAMING_COLUMNS, [...REWARDS, ...AMOUNTS], ...(Object.keys(columns) as Column[])],
    encoding,
  });
  const rows: Row[] = [];
  for await (const row of table) rows.push(row);
  return rows;
}

/** Meta's total row has no name at all. */
function whyLeftOut({ total }: Row, name: string | undefined): string {
  if (total) return "a total";
  return name === undefined
    ? "it has no name, so it may be a total"
    : `"${name}" is no variant of ours`;
}

function hasDates({ values }: Row): boolean {
  return (values.date ?? values.week) !== undefined;
}

type Counts = Omit<GivenResult, "row" | "variant" | keyof Period>;

/** Shared credit makes conversions fractional. */
const FRACTIONAL: string[] = ["conversions", ...AMOUNTS];

function countsOf({ values, decimal }: Row): Counts {
  const counts: Counts = { delivered: values.impressions !== undefined, blank: [] };
  for (const name of COUNTS) {
    const cell = values[name];
    if (cell === undefined) continue;
    const parsed = parseNumber(cell, { decimal, whole: !FRACTIONAL.includes(name) });
    if ("error" in parsed) throw new InputError("bad_row", `${name}: ${parsed.error}`);
    if (parsed.value === null) counts.blank.push(name);
    else counts[name] = parsed.value;
  }
  return counts;
}

function daysOf({ values }: Row, order: DateOrder | undefined): Period {
  const start = dayOf(values.date ?? values.week ?? "", order);
  if (values.end) return { start, end: dayOf(values.end, order) };
  return { start, end: values.date === undefined ? addDays(start, 6) : start };
}

function dayOf(cell: string, order: DateOrder | undefined): string {
  const parsed = parseDay(cell, order);
  if ("error" in parsed) throw new InputError("bad_row", parsed.error);
  if (parsed.value === null) throw new InputError("bad_row", "it has no date.");
  return parsed.value;
}

/** Only dates with a year count, and there are none if one of them has two readings. */
function daysIn(title: string, given: DateOrder | undefined): string[] {
  const text = title.normalize("NFKC");
  const yearLast = text.match(YEAR_LAST) ?? [];
  const order = given ?? dateOrderOf(yearLast);
  if (yearLast.some((date) => possibleDays(date, order).length !== 1)) return [];
  const yearFirst = text
    .replace(YEAR_LAST, (date) => possibleDays(date, order).join())
    .replace(/\b(20\d\d)(\d\d)(\d\d)\b/g, "$1-$2-$3")
    .replace(/(?<=\d)T(?=\d)/, " ");
  return findDates(yearFirst, { now: 0, timeZone: "UTC" })
    .filter((date) => /20\d\d/.test(date.text))
    .map(({ date }) => date);
}

/** Google's exports give their period in the lines above the header. */
async function periodOfFile(path: string, firstRow: Row, options: ImportOptions): Promise<Period> {
  const [start, end = start] = options.from
    ? [options.from, options.to]
    : daysIn(await linesAbove(path, firstRow), options.dates);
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
