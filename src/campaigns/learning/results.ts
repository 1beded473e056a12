import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Db, Tx } from "../../store/types.js";
import type { Observation } from "./allocate.js";
import { groupBy } from "./group-by.js";
import { total } from "./posterior.js";
import { REWARDS, type Result, type Reward, type Variant } from "./types.js";

export const COUNTS = ["impressions", ...REWARDS] as const;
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
});

/** A result with the row that it came from, so that a problem can name it. */
export type NumberedResult = Result & { row: number };

export function problemWith(result: Result): string | undefined {
  const { start, end, impressions, clicks = 0 } = result;
  if (end < start) return `the period ends on ${end}, before it starts on ${start}.`;
  const negative = COUNTS.find((name) => (result[name] ?? 0) < 0);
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

/** Stores results in place of what these variants had for the same days. Returns how many went. */
export async function replaceResults(tx: Tx, results: NumberedResult[]): Promise<number> {
  const days = results.flatMap(({ start, end }) => [start, end]).sort();
  const [first = "", last = ""] = [days[0], days.at(-1)];
  let replaced = 0;
  for (const rows of groupBy(results, (row) => `${isDelivery(row)} ${row.variant}`).values()) {
    const periods = summedByPeriod(rows);
    const [{ variant, row }] = rows as [NumberedResult];
    const delivered = Number(rows.some(isDelivery));
    const old = await tx
      .deleteFrom("results")
      .where("variant", "=", variant)
      .where("delivered", "=", delivered)
      .where("first_day", "<=", last)
      .where("last_day", ">=", first)
      .returning(["first_day", "last_day"])
      .execute();
    // Part of a stored total cannot be taken out, and keeping it would count those days twice.
    const cut = old.find(({ first_day, last_day }) => first_day < first || last_day > last);
    if (cut) {
      const reason = `${variant} has one total for ${cut.first_day} to ${cut.last_day}. Import a period that covers all of it, or none of it.`;
      throw refuseRows([{ row, reason }]);
    }
    replaced += old.length;
    for (const { start, end, counts } of periods) {
      const stored = {
        variant,
        delivered,
        first_day: start,
        last_day: end,
        counts: JSON.stringify(counts),
      };
      await tx.insertInto("results").values(stored).execute();
    }
  }
  return replaced;
}

function isDelivery({ impressions }: Result): boolean {
  return impressions !== undefined;
}

/** An export that is split by device or placement has several rows for one period. */
function summedByPeriod(rows: NumberedResult[]): { start: string; end: string; counts: object }[] {
  const groups = [...groupBy(rows, ({ start, end }) => `${start} ${end}`)]
    .sort()
    .map(([, same]) => same);
  return groups.map((same, index) => {
    const [{ start, end, row }] = same as [NumberedResult];
    const before = groups[index - 1]?.[0];
    if (before && start <= before.end) {
      throw refuseRows([{ row, reason: `its period overlaps that of row ${before.row}.` }]);
    }
    const given = COUNTS.filter((name) => same.some((result) => result[name] !== undefined));
    const counts = given.map((name) => [name, total(same.map((result) => result[name] ?? 0))]);
    return { start, end, counts: Object.fromEntries(counts) };
  });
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

export async function readResults(db: Db): Promise<Result[]> {
  const rows = await db
    .selectFrom("results")
    .selectAll()
    .orderBy("variant")
    .orderBy("first_day")
    .execute();
  return rows.map(({ variant, first_day, last_day, counts }) => ({
    ...JSON.parse(counts),
    variant,
    start: first_day,
    end: last_day,
  }));
}

/** Where the channel did not count the reward itself, web analytics for the same days supplies it. */
export function observationsOf(results: Result[], reward: Reward): Observation[] {
  const arrivals = groupBy(
    results.filter((result) => !isDelivery(result)),
    ({ variant }) => variant,
  );
  return results.flatMap(({ variant, start, end, impressions, [reward]: own }) => {
    if (!impressions) return [];
    const seen = arrivals.get(variant)?.filter((arrival) => arrival[reward] !== undefined);
    if (own === undefined && !seen?.length) return [];
    const within = seen?.filter((arrival) => arrival.start >= start && arrival.end <= end) ?? [];
    const successes = own ?? total(within.map((arrival) => arrival[reward] ?? 0));
    return [{ variant, start, end, trials: impressions, successes }];
  });
}
