import { randomLcg } from "d3-random";
import { groupBy } from "./group-by.js";
import { type Period, Posterior, total } from "./posterior.js";
import type { LearningSettings } from "./settings.js";
import type { Allocation } from "./types.js";

/** Rival versions of one message seldom differ by more than a factor of two. */
const VARIANT_SPREAD = 0.35;
/** A campaign is short, so its draws explore less than the full uncertainty would. */
const EXPLORATION = 0.7;
const DRAW_PAIRS = 500;
const SEED = 0.5;
const LEAST_SUCCESSES = 10;
/** A leader is this likely to beat each of its rivals. */
const LEADS_FROM = 0.65;

export interface Observation {
  variant: string;
  start: string;
  end: string;
  trials: number;
  successes: number;
}

/** Thompson sampling for one test: each variant's share is how often it wins a plausible draw. */
export function allocate(
  variants: string[],
  observations: Observation[],
  settings: LearningSettings,
): Allocation {
  if (variants.length === 0) return { split: {}, chances: {}, leader: null };
  const spreads = new Map(variants.map((variant) => [variant, VARIANT_SPREAD]));
  const periods = periodsOf(observations, (variant) => [variant]);
  const posterior = new Posterior(periods, { spreads, halfLifeDays: settings.halfLifeDays });
  const groups = variants.map((variant) => [variant]);
  const draws = posterior.draw(groups, DRAW_PAIRS, randomLcg(SEED));
  const wins = winShares(posterior.draw(groups, DRAW_PAIRS, randomLcg(SEED), EXPLORATION));

  const byVariant = groupBy(observations, ({ variant }) => variant);
  const isNew = variants.map(
    (variant) =>
      total(byVariant.get(variant)?.map(({ trials }) => trials) ?? []) < settings.minimumSample,
  );
  const tooEarly =
    isNew.includes(true) || total(observations.map(({ successes }) => successes)) < LEAST_SUCCESSES;
  const named = (values: number[]): Record<string, number> =>
    Object.fromEntries(variants.map((variant, index) => [variant, values[index] ?? 0]));
  return {
    split: named(withGuarantees(wins, isNew, settings.floor)),
    chances: named(winShares(draws)),
    leader: tooEarly ? null : (variants[leaderOf(draws)] ?? null),
  };
}

export function periodsOf(
  observations: Observation[],
  featuresOf: (variant: string) => string[],
): Period[] {
  return [...groupBy(observations, ({ start, end }) => `${end} ${start}`)].map(([days, rows]) => ({
    date: days.slice(0, 10),
    cells: rows.map(({ variant, trials, successes }) => ({
      features: featuresOf(variant),
      trials,
      successes,
    })),
  }));
}

function winShares(draws: number[][]): number[] {
  const winners = draws.map((draw) => draw.indexOf(Math.max(...draw)));
  return (draws[0] ?? []).map(
    (_, index) => winners.filter((won) => won === index).length / draws.length,
  );
}

function leaderOf(draws: number[][]): number {
  const chances = winShares(draws);
  const best = chances.indexOf(Math.max(...chances));
  const beats = (rival: number): boolean =>
    draws.filter((draw) => (draw[best] ?? 0) > (draw[rival] ?? 0)).length >=
    LEADS_FROM * draws.length;
  const leads = chances.length > 1 && chances.every((_, rival) => rival === best || beats(rival));
  return leads ? best : -1;
}

/** A variant short of its minimum sample gets an even share, and no other falls below the floor. */
function withGuarantees(wins: number[], isNew: boolean[], floor: number): number[] {
  const even = 1 / wins.length;
  const least = isNew.map((short) => (short ? even : Math.min(floor, even)));
  const claims = wins.map((share, index) => (isNew[index] ? 0 : share + Number.EPSILON));
  const rest = (1 - total(least)) / (total(claims) || 1);
  return claims.map((claim, index) => (least[index] ?? 0) + claim * rest);
}
