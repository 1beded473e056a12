import { allocate, type Observation } from "./allocate.js";
import { AttributeModel, describeBelief } from "./attributes.js";
import { groupBy } from "./group-by.js";
import { total } from "./posterior.js";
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
/** A belief is worth a writer's attention from this far off an even chance. */
const WORTH_SAYING = 0.25;

export interface History {
  variants: Variant[];
  observations: Observation[];
  halfLifeDays: number;
}

export function reportOn(
  campaign: string,
  history: History,
  settings: LearningSettings,
): CampaignReport {
  const own = history.variants.filter((variant) => variant.campaign === campaign);
  const tests = [...groupBy(own, ({ test }) => test).values()].map((variants) =>
    testReport(variants, observationsFor(history, variants), settings),
  );
  const channels = [...groupBy(own, ({ channel }) => channel).keys()]
    .flatMap((channel) => channelReport(campaign, channel, history) ?? [])
    .sort((a, b) => a.ratio.value - b.ratio.value);
  const [weakest] = channels;
  const beliefs = new AttributeModel(history, weakest?.channel ?? own[0]?.channel ?? "").beliefs();
  const nextTest = weakest ? openestQuestion(weakest.channel, beliefs, own) : null;
  const summary = [
    ...tests.flatMap(describeLeader),
    describeWeakest(weakest),
    ...(nextTest
      ? [
          `Next, test the ${nextTest.attribute} "${nextTest.values.join('" against "')}" in ${nextTest.channel}.`,
        ]
      : []),
    ...guidanceFrom(beliefs),
  ];
  return {
    reward: settings.reward,
    tests,
    channels,
    weakest: weakest?.channel ?? null,
    nextTest,
    beliefs,
    summary,
  };
}

export function guidanceFrom(beliefs: Belief[]): string[] {
  return beliefs
    .filter(({ chance }) => Math.abs(chance - 0.5) >= WORTH_SAYING)
    .slice(0, 4)
    .map(describeBelief);
}

function observationsFor({ observations }: History, variants: Variant[]): Observation[] {
  const ids = new Set(variants.map(({ id }) => id));
  return observations.filter(({ variant }) => ids.has(variant));
}

function sums(observations: Observation[]): { trials: number; successes: number } {
  return {
    trials: total(observations.map(({ trials }) => trials)),
    successes: total(observations.map(({ successes }) => successes)),
  };
}

function testReport(
  variants: Variant[],
  observations: Observation[],
  settings: LearningSettings,
): TestReport {
  const [{ test, channel }] = variants as [Variant];
  return {
    test,
    channel,
    ...allocate(
      variants.map(({ id }) => id),
      observations,
      settings,
    ),
    variants: variants.map(({ id, attributes }) => {
      const { trials, successes } = sums(observations.filter(({ variant }) => variant === id));
      return { id, attributes, impressions: trials, successes, rate: wilson(successes, trials) };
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
  history: History,
): ChannelReport | undefined {
  const inChannel = history.variants.filter((variant) => variant.channel === channel);
  const own = observationsFor(
    history,
    inChannel.filter((variant) => variant.campaign === campaign),
  );
  const others = observationsFor(
    history,
    inChannel.filter((variant) => variant.campaign !== campaign),
  );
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

function describeLeader({ test, leader, chances }: TestReport): string[] {
  if (!leader) return [];
  const chance = Math.min(99, Math.round(100 * (chances[leader] ?? 0)));
  return [`In ${test}, ${leader} leads, with a ${chance}% chance of being the best.`];
}

function describeWeakest(weakest: ChannelReport | undefined): string {
  if (!weakest)
    return "It is too early to name a weak channel: none has both a baseline and enough results.";
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const { value, low, high } = weakest.ratio;
  return `The weakest channel is ${weakest.channel}, at ${percent(value)} of its own baseline (${percent(low)} to ${percent(high)}).`;
}
