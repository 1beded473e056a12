import type { Observation } from "./allocate.js";
import { groupBy } from "./group-by.js";
import { observationsOf } from "./observations.js";
import { overlap, type Period } from "./periods.js";
import { total } from "./posterior.js";
import type { Count, StoredResult } from "./results.js";
import type { Returns, Reward, TestReport, Variant } from "./types.js";

export function resultsFor(results: StoredResult[], variants: Variant[]): StoredResult[] {
  const ids = new Set(variants.map(({ id }) => id));
  return results.filter(({ variant }) => ids.has(variant));
}

/** What the settings choose. Else conversions, wherever any can be set against impressions, or clicks. */
export function rewardFor(results: StoredResult[], chosen: Reward | undefined): Reward {
  if (chosen) return chosen;
  const converted = observationsOf(results, "conversions").some(({ successes }) => successes > 0);
  return converted ? "conversions" : "clicks";
}

/** Each test by its own reward. Rates are only ever compared within a test, so the two do not mix. */
export function observationsByTest(
  variants: Variant[],
  results: StoredResult[],
  chosen: Reward | undefined,
): Observation[] {
  const byVariant = groupBy(results, ({ variant }) => variant);
  return [...groupBy(variants, ({ campaign, test }) => `${campaign} ${test}`).values()]
    .map((test) => test.flatMap(({ id }) => byVariant.get(id) ?? []))
    .flatMap((own) => observationsOf(own, rewardFor(own, chosen)));
}

/** Web analytics counts only for the days on which the channel did not. Null if nothing counted it. */
function totalOf(results: StoredResult[], name: Count): number | null {
  const counted = results.filter((result) => result[name] !== undefined);
  const own = counted.filter(({ delivered }) => delivered);
  const lent = counted.filter(
    (result) =>
      !result.delivered &&
      !own.some((other) => other.variant === result.variant && overlap(other, result)),
  );
  return counted.length > 0 ? total([...own, ...lent].map((result) => result[name] ?? 0)) : null;
}

/** The ratios leave out variants with no spend, so that an email's sales do not flatter the ads. */
export function returnsOf(results: StoredResult[]): Returns {
  const paid = new Set(results.filter(({ spend }) => spend).map(({ variant }) => variant));
  const bought = results.filter(({ variant }) => paid.has(variant));
  const spend = totalOf(results, "spend");
  const [sales, takings] = [totalOf(bought, "conversions"), totalOf(bought, "revenue")];
  return {
    spend,
    revenue: totalOf(results, "revenue"),
    costPerConversion: spend && sales ? spend / sales : null,
    returnOnSpend: spend && takings !== null ? takings / spend : null,
  };
}

/** For each variant, the periods for which no rival has a result of just the same days. */
export function uncomparedIn(observations: Observation[]): TestReport["uncompared"] {
  const alone = [...groupBy(observations, ({ start, end }) => `${start} ${end}`).values()]
    .filter((together) => together.length === 1)
    .flat();
  return [...groupBy(alone, ({ variant }) => variant)].map(([variant, periods]) => ({
    variant,
    ...spanOver(periods),
    impressions: total(periods.map(({ trials }) => trials)),
  }));
}

function spanOver(periods: Period[]): Period {
  const days = periods.flatMap(({ start, end }) => [start, end]).sort();
  return { start: days[0] ?? "", end: days.at(-1) ?? "" };
}
