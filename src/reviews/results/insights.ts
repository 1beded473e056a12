import { findAddresses, redact, replaceRanges } from "../../text/index.js";
import type { ThemeRow } from "../tables.js";
import { FEWEST_REVIEWS } from "../themes/grouping.js";
import { sideInThemes } from "../themes/mentions.js";
import type { Themed } from "../themes/stored.js";
import type { Analysis, HarmReport, Insights, Review, TopicInsight } from "../types.js";
import { Days, Mean, Tallies } from "./tallies.js";
import { type Member, ThemeTally } from "./theme-tally.js";

const ADVISED = 3;
/** A smaller theme beside one twice its size may be chance, and is listed without advice. */
const ALWAYS_ENOUGH = 5;
const MOST_HARM_LISTED = 50;
const LONGEST_HARM_QUOTE = 300;

class Averages {
  reviews = 0;
  harm = 0;
  readonly rating = new Mean();
  readonly stars = new Mean();
  readonly given = new Mean();

  add({ rating, stars, given, harm }: Analysis): void {
    this.reviews++;
    if (harm) this.harm++;
    this.rating.add(rating);
    this.stars.add(stars);
    this.given.add(given);
  }
}

function countInto<Name extends string>(
  counts: Partial<Record<Name, number>>,
  names: Name[],
): void {
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
}

/** The words of someone in crisis, or in a danger that is no product's doing, are for one person's eyes. */
function isPrivate({ concern, analysis }: Review): boolean {
  return concern === "crisis" || (concern === "emergency" && !analysis?.harm);
}

/** A short review is given whole, since what led to the harm matters as much as the harm. */
function harmReport({ id, date, scope, status, text }: Review, words: string): HarmReport {
  const plain = redact(text.length <= LONGEST_HARM_QUOTE ? text : words);
  const quote = replaceRanges(plain, findAddresses(plain), () => "…").slice(0, LONGEST_HARM_QUOTE);
  return { id, date, scope, quote, isOpen: status === "needs_person" };
}

function byUrgency(a: HarmReport, b: HarmReport): number {
  return Number(b.isOpen) - Number(a.isOpen) || (b.date ?? "").localeCompare(a.date ?? "");
}

/** Each theme's id leads to the tally that counts it, which merged themes share. */
function talliesFor(themes: ThemeRow[]): Map<string, ThemeTally> {
  const tallies = new Map<string, ThemeTally>();
  for (const root of themes.filter(({ merged_into }) => merged_into === null)) {
    const merged = themes.filter(({ merged_into }) => merged_into === root.id);
    const tally = new ThemeTally(root, merged.length);
    for (const { id } of [root, ...merged]) tallies.set(id, tally);
  }
  return tallies;
}

function tallyThemes(tallies: Map<string, ThemeTally>, themed: Themed, analysis: Analysis): void {
  const byTally = new Map<ThemeTally, Member[]>();
  for (const { theme_id, segment: at, fit } of themed.members) {
    const [tally, segment] = [tallies.get(theme_id), analysis.segments[at]];
    if (!tally || !segment || sideInThemes(themed.review, at) !== tally.theme.side) continue;
    byTally.set(tally, [...(byTally.get(tally) ?? []), { segment, fit }]);
  }
  for (const [tally, members] of byTally) tally.add(themed.review, analysis, members);
}

/** Nothing is advised from one or two reviews, and nothing advertised that as many complain of. */
function withAdvice(topics: TopicInsight[]): TopicInsight[] {
  const fewest = Math.max(FEWEST_REVIEWS, Math.min(ALWAYS_ENOUGH, (topics[0]?.reviews ?? 0) / 2));
  const common = topics.filter(({ reviews }) => reviews >= fewest);
  const faults = common.filter(({ side }) => side === "fault");
  const isDisputed = ({ topic, reviews }: TopicInsight): boolean =>
    faults.some((fault) => fault.topic === topic && fault.reviews >= reviews);
  const fix = faults.slice(0, ADVISED);
  const praised = common.filter((topic) => topic.side === "praise" && !isDisputed(topic));
  const advertise = praised.slice(0, ADVISED);
  return topics.map((topic) => {
    if (fix.includes(topic)) return { ...topic, advice: "fix" };
    return advertise.includes(topic) ? { ...topic, advice: "advertise" } : topic;
  });
}

/** Totals only, so that its size does not grow with the number of reviews. */
class Totals {
  readonly all = new Averages();
  readonly months = new Tallies(() => new Averages());
  readonly scopes = new Tallies(() => new Averages());
  readonly days = new Days();
  readonly tags: Insights["tags"] = {};
  readonly dimensions: Insights["dimensions"] = {};
  readonly languages = { en: 0, zh: 0 };
  readonly harm = { open: 0, reports: [] as HarmReport[] };
  mismatches = 0;

  add(review: Review, analysis: Analysis): void {
    const { date, scope } = review;
    this.all.add(analysis);
    this.days.add(date);
    if (date) this.months.of(date.slice(0, 7)).add(analysis);
    if (scope) this.scopes.of(scope).add(analysis);
    if (analysis.mismatch) this.mismatches++;
    if (analysis.source !== "none") this.languages[analysis.language]++;
    for (const { tags, dimension } of analysis.segments) {
      countInto(this.tags, tags);
      countInto(this.dimensions, [dimension]);
    }
    if (!analysis.harm) return;
    const report = harmReport(review, analysis.harm.quote);
    this.harm.open += Number(report.isOpen);
    this.harm.reports = [...this.harm.reports, report].sort(byUrgency).slice(0, MOST_HARM_LISTED);
  }

  /** Estimated stars are never mixed with given ones. */
  averageOf({ given, stars }: Averages): number | null {
    return (this.all.given.count > 0 ? given : stars).value;
  }
}

function topicsOf(tallies: Iterable<ThemeTally>, { all, days }: Totals): TopicInsight[] {
  const last = days.period?.to ?? "";
  const whole = { rated: all.rating.count, last, lately: days.upTo(last) };
  return withAdvice(
    [...new Set(tallies)]
      .map((tally) => tally.insight(whole))
      .filter(({ reviews }) => reviews > 0)
      .sort((a, b) => b.reviews - a.reviews || a.pull - b.pull),
  );
}

export async function gatherInsights(
  reviews: AsyncIterable<Themed>,
  themes: ThemeRow[],
): Promise<Insights> {
  const totals = new Totals();
  const tallies = talliesFor(themes);
  for await (const themed of reviews) {
    const { analysis } = themed.review;
    if (!analysis || isPrivate(themed.review)) continue;
    totals.add(themed.review, analysis);
    if (!analysis.harm) tallyThemes(tallies, themed, analysis);
  }

  const { all, languages, mismatches, tags, dimensions } = totals;
  const topics = topicsOf(tallies.values(), totals);
  const advised = (wanted: TopicInsight["advice"]): string[] =>
    topics.filter(({ advice }) => advice === wanted).map(({ topic }) => topic);
  const figuresOf = (own: Averages) => ({ reviews: own.reviews, average: totals.averageOf(own) });
  return {
    ...figuresOf(all),
    language: languages.zh > languages.en ? "zh" : "en",
    period: totals.days.period,
    rating: all.rating.value,
    stars: all.stars.value,
    given: all.given.value,
    mismatches,
    harm: { reviews: all.harm, ...totals.harm },
    topics,
    fix: advised("fix"),
    advertise: advised("advertise"),
    scopes: totals.scopes.sorted
      .map(([scope, own]) => ({ scope, ...figuresOf(own), harm: own.harm }))
      .sort((a, b) => b.reviews - a.reviews),
    tags,
    dimensions,
    trend: totals.months.sorted.flatMap(([month, own]) => {
      const rating = own.rating.value;
      return rating === null ? [] : { month, ...figuresOf(own), rating };
    }),
  };
}
