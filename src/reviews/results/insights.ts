import { namesOf, OVERALL } from "../analyse/topics.js";
import { mean, round, sum } from "../numbers.js";
import { COMPLAINT, PRAISE } from "../respond/brief.js";
import type { Insights, Review, Segment, TopicInsight } from "../types.js";
import { Best, isQuotable, quoteOf } from "./quotes.js";

const QUOTES = 3;
const RECOMMENDED = 3;

class Mean {
  count = 0;
  #total = 0;

  add(value: number | null | undefined): void {
    if (typeof value !== "number") return;
    this.count++;
    this.#total += value;
  }

  get value(): number | null {
    return this.count === 0 ? null : round(this.#total / this.count);
  }
}

class Monthly {
  readonly #months = new Map<string, Mean>();

  add(date: string | null, value: number): void {
    if (!date) return;
    const month = date.slice(0, 7);
    const kept = this.#months.get(month) ?? new Mean();
    kept.add(value);
    this.#months.set(month, kept);
  }

  list(): { month: string; reviews: number; value: number }[] {
    return [...this.#months]
      .map(([month, { count, value }]) => ({ month, reviews: count, value: value ?? 0 }))
      .sort((a, b) => a.month.localeCompare(b.month));
  }
}

class TopicTally {
  readonly #sentiment = new Mean();
  readonly #trend = new Monthly();
  readonly #praise = new Best(QUOTES);
  readonly #complaints = new Best(QUOTES);
  #pull = 0;

  /** `own` are this topic's segments, of the `all` that the review has. */
  add({ date, author }: Review, own: Segment[], all: number): void {
    const sentiments = own.map(({ sentiment }) => sentiment);
    this.#sentiment.add(mean(sentiments));
    this.#trend.add(date, mean(sentiments));
    this.#pull += (5 * sum(sentiments.map((sentiment) => sentiment - 0.5))) / all;
    for (const segment of own) {
      const quote = () => (isQuotable(segment, author) ? { text: quoteOf(segment) } : undefined);
      if (segment.sentiment >= PRAISE) this.#praise.offer(segment.sentiment, quote);
      if (segment.sentiment <= COMPLAINT) this.#complaints.offer(-segment.sentiment, quote);
    }
  }

  insight(topic: string, rated: number): TopicInsight {
    return {
      topic,
      names: namesOf(topic),
      reviews: this.#sentiment.count,
      sentiment: this.#sentiment.value ?? 0.5,
      pull: round(this.#pull / rated, 3),
      praise: this.#praise.items.map(({ text }) => text),
      complaints: this.#complaints.items.map(({ text }) => text),
      trend: this.#trend.list().map(({ value, ...month }) => ({ ...month, sentiment: value })),
    };
  }
}

function countInto<Name extends string>(
  counts: Partial<Record<Name, number>>,
  names: Name[],
): void {
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
}

function tallyTopics(tallies: Map<string, TopicTally>, review: Review, segments: Segment[]): void {
  for (const topic of new Set(segments.map((segment) => segment.topic))) {
    const tally = tallies.get(topic) ?? new TopicTally();
    const own = segments.filter((segment) => segment.topic === topic);
    tally.add(review, own, segments.length);
    tallies.set(topic, tally);
  }
}

function firstOf(topics: TopicInsight[], counts: (pull: number) => boolean): string[] {
  const named = topics.filter(({ topic, pull }) => topic !== OVERALL && counts(pull));
  return named.slice(0, RECOMMENDED).map(({ topic }) => topic);
}

/** One pass, holding only totals. A review that showed a crisis is no part of any figure. */
export async function gatherInsights(reviews: AsyncIterable<Review>): Promise<Insights> {
  const [rating, stars, given, trend] = [new Mean(), new Mean(), new Mean(), new Monthly()];
  const tallies = new Map<string, TopicTally>();
  const tags: Insights["tags"] = {};
  const dimensions: Insights["dimensions"] = {};
  const counts = { reviews: 0, mismatches: 0 };

  for await (const review of reviews) {
    const { analysis } = review;
    if (!analysis || review.concern) continue;
    const { segments } = analysis;
    counts.reviews++;
    if (analysis.mismatch) counts.mismatches++;
    rating.add(analysis.rating);
    stars.add(analysis.stars);
    given.add(analysis.given);
    if (analysis.rating !== null) trend.add(review.date, analysis.rating);
    countInto(
      tags,
      segments.flatMap((segment) => segment.tags),
    );
    countInto(
      dimensions,
      segments.map((segment) => segment.dimension),
    );
    tallyTopics(tallies, review, segments);
  }

  const topics = [...tallies]
    .map(([topic, tally]) => tally.insight(topic, rating.count))
    .sort((a, b) => b.pull - a.pull);
  return {
    ...counts,
    rating: rating.value,
    stars: stars.value,
    given: given.value,
    topics,
    fix: firstOf(topics.toReversed(), (pull) => pull < 0),
    advertise: firstOf(topics, (pull) => pull > 0),
    tags,
    dimensions,
    trend: trend.list().map(({ value, ...month }) => ({ ...month, rating: value })),
  };
}
