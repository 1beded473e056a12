import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type ErrorReport, InputError, reportOf } from "../../errors.js";
import {
  type DateOrder,
  dateOrderOf,
  readTable,
  type TableRow,
  walkFolder,
} from "../../files/index.js";
import { checkLength, LONGEST_REVIEW } from "../analyse/analyse.js";
import { readStars } from "./cells.js";
import { COLUMNS, type Column } from "./columns.js";
import { type Conventions, type RowProblem, type Written, whyNoReview, writtenIn } from "./rows.js";

/** So many ratings above 5 may be slips, even in a short file. */
const MOST_STRAYS = 2;
const TABLE = /\.(?:csv|tsv|xlsx|json|jsonl|ndjson)$/i;
const TAKEOUT_FILE = /^reviews(?:-.+)?\.json$/;

export interface ReadingOptions {
  /** The file's own name for a column, where it is not one that is known. */
  columns?: Partial<Record<Column, string>> | undefined;
  /** The top of the file's ratings. Default 5, or 10 where the ratings show it. */
  scale?: number | undefined;
  dates?: DateOrder | undefined;
  encoding?: string | undefined;
}

interface Place {
  where: string;
  line: number;
  /** Its place among the file's rows. In JSON, many may share a line. */
  index: number;
}

export type Entry = Place & ({ review: Written } | { error: ErrorReport; problem: RowProblem });

/** In a Takeout folder, the reviews lie among files of other kinds. */
export async function filesOf(path: string): Promise<string[]> {
  const isFolder = await stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );
  if (!isFolder) return [path];
  const { files, problems } = await walkFolder(path);
  if (problems[0]) throw new InputError("folder_unreadable", problems[0].message);
  const takeout = files.filter((file) => TAKEOUT_FILE.test(basename(file)));
  const isTakeout = takeout.some((file) => /location-|reviews-/.test(join(path, file)));
  const tables = isTakeout ? takeout : files.filter((file) => TABLE.test(file));
  if (tables.length > 0) return tables.map((file) => join(path, file));
  throw new InputError("no_reviews", `${path} holds no CSV, TSV, XLSX or JSON file.`);
}

function rowsOf(path: string, options: ReadingOptions): AsyncGenerator<TableRow<Column>> {
  const named = Object.entries(options.columns ?? {}) as [Column, string][];
  const own = Object.fromEntries(named.map(([column, name]) => [column, [name]]));
  const words: Column[] = ["text", "liked", "disliked"];
  // A page of Takeout may hold nothing but ratings.
  if (TAKEOUT_FILE.test(basename(path)) && path.includes("reviews-")) words.push("stars");
  return readTable(path, {
    // A column that was named comes first, so that no other takes it.
    columns: { ...own, ...COLUMNS, ...own },
    required: [words, ...named.map(([column]) => column)],
    encoding: options.encoding,
  });
}

/**
 * One stray 7 among fives is a mistake in its row, not a scale of ten. The whole file is read, since
 * it may be sorted with its worst ratings first.
 */
async function conventionsOf(path: string, options: ReadingOptions): Promise<Conventions> {
  let [rated, above] = [0, 0];
  let isBookingCom = false;
  const days = new Set<string>();
  for await (const { values, cells } of rowsOf(path, options)) {
    isBookingCom ||= "Review score" in cells && values.disliked !== undefined;
    days.add(values.date?.slice(0, 10) ?? "");
    const read = readStars(values.stars ?? "");
    const points = "value" in read && !read.value?.scale ? (read.value?.points ?? 0) : 0;
    rated += Number(points > 0);
    above += Number(points > 5 && points <= 10);
  }
  const isOfTen = isBookingCom || above > rated / (above > MOST_STRAYS ? 20 : 3);
  return {
    scale: options.scale ?? (isOfTen ? 10 : undefined),
    dates: options.dates ?? dateOrderOf(days),
  };
}

function reviewIn(row: TableRow<Column>, file: Conventions): Written {
  if (row.error) throw new InputError("bad_row", row.error);
  const review = writtenIn(row, file);
  checkLength(review.text);
  if (review.text || review.given !== null) return review;
  throw new InputError("bad_row", review.notices[0] ?? "It has neither text nor stars.");
}

/** Why `reviewIn` refused the row. */
function problemOf(row: TableRow<Column>, file: Conventions): RowProblem {
  if (row.error) return { code: "bad_row", cell: "" };
  const { text, unread } = writtenIn(row, file);
  if (text.length > LONGEST_REVIEW) return { code: "too_long", cell: "" };
  return unread[0] ?? { code: "empty", cell: "" };
}

/** Streams the reviews of one file. A row that cannot be read is an entry too. */
export async function* readFile(
  path: string,
  options: ReadingOptions,
  onSkipped?: (line: number, reason: "spam" | "total") => void,
): AsyncGenerator<Entry> {
  const conventions = await conventionsOf(path, options);
  let index = 0;
  for await (const row of rowsOf(path, options)) {
    const place = { where: `${basename(path)}, line ${row.line}`, line: row.line, index: index++ };
    const reason = whyNoReview(row);
    if (reason) {
      onSkipped?.(row.line, reason);
      continue;
    }
    try {
      yield { ...place, review: reviewIn(row, conventions) };
    } catch (error) {
      const { code, message } = reportOf(error);
      yield {
        ...place,
        error: { code, message: `${place.where}: ${message}` },
        problem: problemOf(row, conventions),
      };
    }
  }
}

/** The same for a file or a folder. */
export async function* readReviews(
  path: string,
  options: ReadingOptions = {},
): AsyncGenerator<Entry> {
  for (const file of await filesOf(path)) yield* readFile(file, options);
}
