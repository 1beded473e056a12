import type { RowProblem } from "../reading/rows.js";
import type { Review } from "../types.js";

/** Of each list, so that a file of nothing but bad rows gives a report that can be read. */
const MOST_LISTED = 1000;
const SAMPLE_SIZE = 5;

export const SKIP_REASONS = ["total", "spam", "repeated", "deleted"] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export type Sampled = Pick<Review, "text" | "given" | "date" | "scope" | "author">;

export interface ImportReport {
  /** What `undoImport` takes. Null for a preview, and for a file that was only imported again. */
  id: string | null;
  added: number;
  /** Known from an earlier import, and now with other stars, date, scope or reply. */
  updated: number;
  /** Known from an earlier import, and unchanged. */
  known: number;
  /** Rows that could not be read. */
  refused: number;
  /** The rows that were refused, or kept without a cell. */
  problems: string[];
  /** The same, in the same order, as codes. */
  unread: (RowProblem & { file: string; line: number; isKept: boolean })[];
  /** The rows that were left out on purpose. */
  skipped: { file: string; line: number; reason: SkipReason }[];
  /** How many more problems and skipped rows there are than are listed. */
  unlisted: number;
  /** The first few reviews that are new or updated, as they were read. */
  sample: Sampled[];
}

export function emptyReport(): ImportReport {
  const counts = { added: 0, updated: 0, known: 0, refused: 0, unlisted: 0 };
  return { id: null, ...counts, problems: [], unread: [], skipped: [], sample: [] };
}

export function addToList<Item>(report: ImportReport, list: Item[], item: Item): void {
  if (list.length < MOST_LISTED) list.push(item);
  else report.unlisted++;
}

export function addProblem(
  report: ImportReport,
  message: string,
  unread: ImportReport["unread"][number],
): void {
  addToList(report, report.problems, message);
  if (report.unread.length < MOST_LISTED) report.unread.push(unread);
}

export function addToSample({ sample }: ImportReport, review: Sampled): void {
  const { text, given, date, scope, author } = review;
  if (sample.length < SAMPLE_SIZE) sample.push({ text, given, date, scope, author });
}
