import { z } from "zod";
import { allocate } from "./allocate.js";
import type { LearningSettings } from "./settings.js";
import type { Allocation } from "./types.js";

const MOST_VARIANTS = 200;

/** The results of one test in one channel, from anywhere. Each date is a period of its own. */
export const testResults = z.object({
  results: z
    .array(
      z
        .object({
          variant: z.string().min(1),
          date: z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })], {
            error: "should be a date such as 2026-03-05",
          }),
          impressions: z.int().min(0),
          clicks: z.int().min(0),
          conversions: z.number().min(0).nullish(),
        })
        .refine(
          ({ impressions, clicks }) => clicks <= impressions,
          "has more clicks than impressions",
        ),
    )
    .max(100_000)
    .refine(
      (results) => new Set(results.map(({ variant }) => variant)).size <= MOST_VARIANTS,
      `has more than ${MOST_VARIANTS} variants`,
    ),
});

export function splitFor(
  { results }: z.infer<typeof testResults>,
  settings: LearningSettings,
): Allocation {
  const byConversions =
    (settings.reward ?? "conversions") === "conversions" && results.some((row) => row.conversions);
  const observations = results.map(({ variant, date, impressions, clicks, conversions }) => {
    const day = date.slice(0, 10);
    const successes = byConversions ? (conversions ?? 0) : clicks;
    return { variant, start: day, end: day, trials: impressions, successes };
  });
  return allocate(
    [...new Set(results.map(({ variant }) => variant))].sort(),
    observations,
    settings,
  );
}
