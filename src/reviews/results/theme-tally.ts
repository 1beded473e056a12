import { detectLanguage } from "../../text/index.js";
import { isPlainly } from "../analyse/sides.js";
import { mean, round, sum } from "../numbers.js";
import type { ThemeRow } from "../tables.js";
import { namesOf } from "../themes/stored.js";
import type { Analysis, Review, Segment, TopicInsight } from "../types.js";
import { Best, isQuotable, quoteOf } from "./quotes.js";
import { Days, isRising, type Lately, Mean, Tallies } from "./tallies.js";

const QUOTES_A_LANGUAGE = 3;
/** A quote of at least this many bytes says enough to stand alone, and goes before shorter ones. */
const TELLING = { bytes: 30, worth: 3 };

export interface Member {
  segment: Segment;
  fit: number;
}

/** The figures of one theme, with those that were merged into it. */
export class ThemeTally {
  readonly #sentiment = new Mean();
  readonly #months = new Tallies(() => new Mean());
  readonly #scopes = new Tallies(() => ({ reviews: 0 }));
  readonly #days = new Days();
  readonly #quotes = new Tallies(() => new Best<{ text: string }>(QUOTES_A_LANGUAGE));
  #pull = 0;

  constructor(
    readonly theme: ThemeRow,
    private readonly merged: number,
  ) {}

  add({ date, scope, author }: Review, analysis: Analysis, members: Member[]): void {
    const sentiments = members.map(({ segment }) => segment.sentiment);
    this.#sentiment.add(mean(sentiments));
    this.#pull += (5 * sum(sentiments.map((one) => one - 0.5))) / analysis.segments.length;
    this.#days.add(date);
    if (date) this.#months.of(date.slice(0, 7)).add(mean(sentiments));
    if (scope) this.#scopes.of(scope).reviews++;

    const [typical] = members
      .filter(({ segment }) => isPlainly(this.theme.side, segment, analysis))
      .sort((a, b) => b.fit - a.fit);
    if (!typical) return;
    const { segment, fit } = typical;
    const worth = fit + (Buffer.byteLength(segment.text) >= TELLING.bytes ? TELLING.worth : 0);
    this.#quotes
      .of(detectLanguage(segment.text))
      .offer(worth, () =>
        isQuotable(segment, author, namesOf(this.theme).en)
          ? { text: quoteOf(segment) }
          : undefined,
      );
  }

  /** `all` is of every review that matches. */
  insight(all: { rated: number; last: string; lately: Lately }): TopicInsight {
    const { id, side, topic, team_en, team_zh, found_by } = this.theme;
    const names = namesOf(this.theme);
    const lately = this.#days.upTo(all.last);
    const quotes = [...this.#quotes.values()]
      .flatMap(({ ranked }) => ranked)
      .sort((a, b) => b.worth - a.worth)
      .map(({ item }) => item.text);
    return {
      id,
      topic: names.en,
      names,
      namedBy: (topic ?? team_en ?? team_zh) ? "team" : (found_by ?? "phrases"),
      side,
      merged: this.merged,
      reviews: this.#sentiment.count,
      sentiment: this.#sentiment.value ?? 0.5,
      pull: round(this.#pull / (all.rated || 1), 3),
      advice: null,
      rising: isRising(lately, all.lately) ? lately : null,
      praise: side === "praise" ? quotes : [],
      complaints: side === "fault" ? quotes : [],
      scopes: this.#scopes.sorted
        .map(([scope, { reviews }]) => ({ scope, reviews }))
        .sort((a, b) => b.reviews - a.reviews),
      trend: this.#months.sorted.map(([month, { count, value }]) => ({
        month,
        reviews: count,
        sentiment: value ?? 0.5,
      })),
    };
  }
}
