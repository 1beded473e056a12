import type { z } from "zod";
import { InputError } from "../errors.js";
import { readJsonLines } from "../files/index.js";

/** A labelled file, whole: a figure over the rows that happened to parse would mislead. */
export async function readRows<Row>(
  file: string,
  schema: z.ZodType<Row>,
  example: string,
): Promise<(Row & { line: number })[]> {
  const refuse = (problem: string): InputError =>
    new InputError("bad_eval_row", problem, { fix: `Each line must be like ${example}.` });
  const rows: (Row & { line: number })[] = [];
  for await (const entry of readJsonLines(file)) {
    const where = `${file}, line ${entry.line}:`;
    if ("error" in entry) throw refuse(`${where} ${entry.error}`);
    const parsed = schema.safeParse(entry.value);
    if (!parsed.success) {
      const field = parsed.error.issues[0]?.path.join(".") || "the row";
      throw refuse(`${where} ${field} is missing or wrong.`);
    }
    rows.push({ ...parsed.data, line: entry.line });
  }
  if (rows.length === 0) throw refuse(`${file} has no rows.`);
  return rows;
}

/** The share of `items` that count, in percent to one decimal. `null` where there are none. */
export function percent<T>(items: readonly T[], counts: (item: T) => boolean): number | null {
  if (items.length === 0) return null;
  return Math.round((1000 * items.filter(counts).length) / items.length) / 10;
}

const THRESHOLDS = Array.from({ length: 19 }, (_, step) => (step + 1) / 20);

/** The threshold of the highest worth; of equals, the nearest to one half. */
export function bestThreshold(worth: (threshold: number) => number): number {
  const offCentre = (threshold: number): number => Math.abs(threshold - 0.5);
  const tried = THRESHOLDS.map((threshold) => ({ threshold, worth: worth(threshold) }));
  tried.sort((a, b) => b.worth - a.worth || offCentre(a.threshold) - offCentre(b.threshold));
  return tried[0]?.threshold ?? 0.5;
}
