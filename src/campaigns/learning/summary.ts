import { describeBelief } from "./attributes.js";
import type { Belief, CampaignReport, Returns, TestReport } from "./types.js";

/** A belief is worth a writer's attention from this far off an even chance. */
const WORTH_SAYING = 0.25;

type Findings = Omit<CampaignReport, "summary">;

export function guidanceFrom(beliefs: Belief[]): string[] {
  return beliefs
    .filter(({ chance }) => Math.abs(chance - 0.5) >= WORTH_SAYING)
    .slice(0, 4)
    .map(describeBelief);
}

/** A report's conclusions and warnings, as sentences. */
export function summaryOf(report: Findings): string[] {
  const { tests, returns, nextTest, beliefs, warnings } = report;
  const next =
    nextTest &&
    `Next, test the ${nextTest.attribute} "${nextTest.values.join('" against "')}" in ${nextTest.channel}.`;
  const money = describeReturns(returns);
  return [
    ...(money ? [`In all: ${money}.`] : []),
    ...tests.flatMap((test) => [...describeLeader(test), ...describeUncompared(test)]),
    ...describeChannels(report),
    ...(next ? [next] : []),
    ...guidanceFrom(beliefs),
    ...warnings,
  ];
}

/** Empty where no money was counted. */
export function describeReturns(returns: Returns): string {
  const labelled = {
    spend: returns.spend,
    revenue: returns.revenue,
    "cost per conversion": returns.costPerConversion,
    "return on spend": returns.returnOnSpend,
  };
  return Object.entries(labelled)
    .flatMap(([label, amount]) => (amount === null ? [] : `${label} ${amount.toFixed(2)}`))
    .join(", ");
}

function describeLeader({ test, leader, chances, reward }: TestReport): string[] {
  if (!leader) return [];
  const chance = Math.min(99, Math.round(100 * (chances[leader] ?? 0)));
  return [`In ${test}, ${leader} leads on ${reward}, with a ${chance}% chance of being the best.`];
}

function describeUncompared({ uncompared }: TestReport): string[] {
  return uncompared.map(({ variant, start, end, impressions }) => {
    const when = start === end ? `on ${start}` : `between ${start} and ${end}`;
    return `${impressions} impressions of ${variant} ${when} cannot be compared: no other variant has results for the same days.`;
  });
}

function describeChannels({ tests, channels: [lowest], weakest }: Findings): string[] {
  if (!lowest) {
    const isAlone = new Set(tests.map(({ channel }) => channel)).size < 2;
    const early =
      "It is too early to name a weak channel: none has both a baseline and enough results.";
    return isAlone ? [] : [early];
  }
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const { value, low, high } = lowest.ratio;
  const standing = `at ${percent(value)} of its own baseline (${percent(low)} to ${percent(high)})`;
  return weakest
    ? [`The weakest channel is ${weakest}, ${standing}.`]
    : [`${lowest.channel} is ${standing}. There is no other channel to compare it with.`];
}
