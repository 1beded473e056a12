import { allocate, type Observation } from "./allocate.js";
import { AttributeModel } from "./attributes.js";
import { groupBy } from "./group-by.js";
import { resultsFor, returnsOf, rewardFor, uncomparedIn } from "./measures.js";
import { observationsOf } from "./observations.js";
import { total } from "./posterior.js";
import type { StoredResult } from "./results.js";
import type { LearningSettings } from "./settings.js";
import type {
  Belief,
  CampaignReport,
  ChannelReport,
  Estimate,
  TestReport,
  Variant,
} from "./types.js";

const Z_95 = 1.96;
/** With fewer successes on either side, a channel's ratio is mostly noise. */
const LEAST_SUCCESSES = 10;

export interface History {
  variants: Variant[];
  results: StoredResult[];
  /** Each test's, by the reward that decides it. */
  observations: Observation[];
  halfLifeDays: number;
}

export function reportOn(
  campaign: string,
  history: History,
  settings: LearningSettings,
): Omit<CampaignReport, "summary" | "warnings"> {
  const own = history.variants.filter((variant) => variant.campaign === campaign);
  const results = resultsFor(history.results, own);
  const tests = [...groupBy(own, ({ test }) => test).values()].map((variants) =>
    testReport(variants, resultsFor(results, variants), settings),
  );
  const channels = [...groupBy(own, ({ channel }) => channel).keys()]
    .flatMap((channel) => channelReport(campaign, channel, history, settings) ?? [])
    .sort((a, b) => a.ratio.value - b.ratio.value);
  const [lowest, another] = channels;
  const beliefs = new AttributeModel(history, lowest?.channel ?? own[0]?.channel ?? "").beliefs();
  return {
    reward: rewardFor(results, settings.reward),
    returns: returnsOf(results),
    tests,
    channels,
    weakest: lowest && another ? lowest.channel : null,
    nextTest: lowest ? openestQuestion(lowest.channel, beliefs, own) : null,
    beliefs,
  };
}

function sums(observations: Observation[]): { trials: number; successes: number } {
  return {
    trials: total(observations.map(({ trials }) => trials)),
    successes: total(observations.map(({ successes }) => successes)),
  };
}

function testReport(
  variants: Variant[],
  results: StoredResult[],
  settings: LearningSettings,
): TestReport {
  const [{ test, channel }] = variants as [Variant];
  const reward = rewardFor(results, settings.reward);
  const observations = observationsOf(results, reward);
  return {
    test,
    channel,
    reward,
    uncompared: variants.length > 1 ? uncomparedIn(observations) : [],
    ...allocate(
      variants.map(({ id }) => id),
      observations,
      settings,
    ),
    variants: variants.map(({ id, attributes }) => {
      const { trials, successes } = sums(observations.filter(({ variant }) => variant === id));
      const returns = returnsOf(results.filter(({ variant }) => variant === id));
      const rate = wilson(successes, trials);
      return { id, attributes, impressions: trials, successes, rate, returns };
    }),
  };
}

function wilson(successes: number, trials: number): Estimate | null {
  if (trials === 0) return null;
  const value = Math.min(1, successes / trials);
  const pull = Z_95 ** 2 / trials;
  const centre = value + pull / 2;
  const margin = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4);
  return { value, low: (centre - margin) / (1 + pull), high: (centre + margin) / (1 + pull) };
}

/** Email and ads have rates of different orders, so each is held against its own past. */
function channelReport(
  campaign: string,
  channel: string,
  { variants, results }: History,
  settings: LearningSettings,
): ChannelReport | undefined {
  const inChannel = variants.filter((variant) => variant.channel === channel);
  const ours = resultsFor(
    results,
    inChannel.filter((variant) => variant.campaign === campaign),
  );
  const theirs = resultsFor(
    results,
    inChannel.filter((variant) => variant.campaign !== campaign),
  );
  const reward = rewardFor(ours, settings.reward);
  const [own, others] = [observationsOf(ours, reward), observationsOf(theirs, reward)];
  const days = [...new Set(own.map(({ start }) => start))].sort();
  const middle = days[Math.floor(days.length / 2)] ?? "";
  const [now, before] =
    others.length > 0
      ? [sums(own), sums(others)]
      : [
          sums(own.filter(({ start }) => start >= middle)),
          sums(own.filter(({ start }) => start < middle)),
        ];
  const baseline = before.successes / before.trials;
  if (before.successes < LEAST_SUCCESSES || baseline * now.trials < LEAST_SUCCESSES)
    return undefined;
  const rate = now.successes / now.trials;
  const factor = Math.exp(Z_95 * Math.sqrt(1 / (now.successes + 0.5) + 1 / before.successes));
  const high = ((now.successes + 0.5) / now.trials / baseline) * factor;
  return {
    channel,
    rate,
    baseline,
    ratio: { value: rate / baseline, low: rate / baseline / factor, high },
  };
}

/** The attribute whose second-best value could gain the most over its best. */
function openestQuestion(
  channel: string,
  beliefs: Belief[],
  variants: Variant[],
): CampaignReport["nextTest"] {
  const applies = ({ attribute }: Belief): boolean =>
    variants.some((variant) => variant.channel === channel && variant.attributes[attribute]);
  const contests = [...groupBy(beliefs.filter(applies), ({ attribute }) => attribute)].flatMap(
    ([attribute, all]) => {
      const [best, ...rest] = all.toSorted((a, b) => b.lift.value - a.lift.value);
      const [rival] = rest.sort((a, b) => b.lift.high - a.lift.high);
      if (!best || !rival) return [];
      const values: [string, string] = [best.value, rival.value];
      return [{ test: { channel, attribute, values }, gain: rival.lift.high - best.lift.value }];
    },
  );
  return contests.sort((a, b) => b.gain - a.gain)[0]?.test ?? null;
}
