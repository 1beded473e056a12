import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Db, Tables, Tx } from "../../store/types.js";
import { AMOUNTS, REWARDS, type Result, type Variant } from "./types.js";

export const COUNTS = ["impressions", ...REWARDS, ...AMOUNTS] as const;
export type Count = (typeof COUNTS)[number];
const MOST_PROBLEMS_SHOWN = 10;

const count = z.number().min(0).optional();
export const resultSchema = z.strictObject({
  variant: z.string().min(1),
  start: z.iso.date(),
  end: z.iso.date(),
  impressions: count,
  clicks: count,
  conversions: count,
  engagements: count,
  opens: count,
  spend: count,
  revenue: z.number().optional(),
});

export interface StoredResult extends Result {
  /** Its source counts impressions. Web analytics sees only those who arrived. */
  delivered: boolean;
}

export interface GivenResult extends StoredResult {
  /** Where it came from, so that a problem can name it. */
  row: number;
  /** The counts whose column is there, with an empty cell. */
  blank: Count[];
}

export function problemWith(result: Result): string | undefined {
  const { start, end, impressions, clicks = 0 } = result;
  if (end < start) return `the period ends on ${end}, before it starts on ${start}.`;
  // Refunds can make a day's revenue negative.
  const negative = COUNTS.find((name) => name !== "revenue" && (result[name] ?? 0) < 0);
  if (negative) return `${negative} is negative.`;
  if (impressions !== undefined && clicks > impressions) {
    return `${clicks} clicks are more than its ${impressions} impressions.`;
  }
  return undefined;
}

export function refuseRows(problems: { row: number; reason: string }[]): InputError {
  const lines = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ row, reason }) => `Row ${row}: ${reason}`);
  const more = problems.length - lines.length;
  const all = [...lines, ...(more > 0 ? [`${more} more rows have problems.`] : [])];
  return new InputError("bad_results", `${all.join("\n")}\nNothing was imported.`);
}

export async function swapResults(
  tx: Tx,
  old: StoredResult[],
  fresh: StoredResult[],
): Promise<void> {
  for (const { counts, ...key } of old.map(rowOf)) {
    await tx
      .deleteFrom("results")
      .where((eb) => eb.and(key))
      .execute();
  }
  for (const row of fresh.map(rowOf)) await tx.insertInto("results").values(row).execute();
}

function rowOf({ variant, delivered, start, end, ...counts }: StoredResult): Tables["results"] {
  const key = { variant, delivered: Number(delivered), first_day: start, last_day: end };
  return { ...key, counts: JSON.stringify(counts) };
}

export async function readVariants(db: Db): Promise<Variant[]> {
  const rows = await db
    .selectFrom("variants")
    .selectAll()
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  return rows.map(({ created_at, attributes, ...row }) => ({
    ...row,
    attributes: JSON.parse(attributes),
  }));
}

export async function readResults(db: Db): Promise<StoredResult[]> {
  const rows = await db
    .selectFrom("results")
    .selectAll()
    .orderBy("variant")
    .orderBy("first_day")
    .execute();
  return rows.map(({ variant, delivered, first_day, last_day, counts }) => ({
    ...JSON.parse(counts),
    variant,
    delivered: delivered === 1,
    start: first_day,
    end: last_day,
  }));
}
