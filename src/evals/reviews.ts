import { z } from "zod";
import { mean, round, sum } from "../reviews/numbers.js";
import type { Analysis, ReviewText } from "../reviews/types.js";
import type { OnProgress } from "../runtime.js";
import { readRows } from "./rows.js";

const row = z.object({ text: z.string().trim().min(1), stars: z.number().min(1).max(5) });

export interface StarFigures {
  rows: number;
  mae: number;
  /** `null` where the given or the estimated stars do not vary. */
  pearson: number | null;
}

export function readStarRows(file: string): Promise<z.infer<typeof row>[]> {
  return readRows(file, row, '{"text": "A lovely stay.", "stars": 5}');
}

export function starFigures(pairs: readonly { given: number; estimate: number }[]): StarFigures {
  const givenMean = mean(pairs.map(({ given }) => given));
  const estimateMean = mean(pairs.map(({ estimate }) => estimate));
  const centred = pairs.map((pair) => ({
    x: pair.given - givenMean,
    y: pair.estimate - estimateMean,
  }));
  const spread = Math.sqrt(sum(centred.map(({ x }) => x * x)) * sum(centred.map(({ y }) => y * y)));
  return {
    rows: pairs.length,
    mae: round(mean(pairs.map(({ given, estimate }) => Math.abs(given - estimate))), 3),
    pearson: spread > 1e-9 ? round(sum(centred.map(({ x, y }) => x * y)) / spread, 3) : null,
  };
}

export async function evaluateReviews(
  { reviews }: { reviews: { analyze(review: ReviewText): Promise<Analysis> } },
  file: string,
  onProgress: OnProgress,
): Promise<StarFigures> {
  const rows = await readStarRows(file);
  const pairs = [];
  for (const { text, stars } of rows) {
    pairs.push({ given: stars, estimate: (await reviews.analyze({ text })).stars ?? 3 });
    onProgress({ label: "Reading reviews", done: pairs.length, total: rows.length });
  }
  return starFigures(pairs);
}
